// Refuses autoreleasing slots that may outlive the pool which holds their object.
#include "check/Expressions.h"
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <clang/AST/ASTContext.h>

using namespace clang;

namespace arc_rewrite {
namespace {

class Autoreleasing : public Rule {
public:
  using Rule::Rule;

  bool VisitFieldDecl(FieldDecl* field) override {
    checkDeclared(field, "a field");
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    if (variable->hasGlobalStorage())
      checkDeclared(variable, "a static variable");
    else if (variable->hasAttr<BlocksAttr>())
      checkDeclared(variable, "a '__block' variable");
    return true;
  }

  bool VisitCXXNewExpr(CXXNewExpr* made) override {
    checkWritten(made->getAllocatedTypeSourceInfo()->getTypeLoc(), "a slot made by 'new'");
    return true;
  }

  bool TraverseTemplateArgumentLoc(const TemplateArgumentLoc& argument) override {
    if (argument.getArgument().getKind() == TemplateArgument::Type)
      checkWritten(argument.getTypeSourceInfo()->getTypeLoc(), "a template argument");
    return Rule::TraverseTemplateArgumentLoc(argument);
  }

  bool VisitExpr(Expr* expression) override {
    for (const auto [variable, where] : capturesOf(expression)) {
      if (!variable || variable->hasAttr<BlocksAttr>() || !isAutoreleasing(variable))
        continue;
      if (isSlot(variable->getType().getNonReferenceType()))
        refuseSlot(where, "a captured variable");
      else if (isa<BlockExpr>(expression))
        refuse(where, "a block cannot capture the out-parameter " + quoted(variable) +
                          ", because its caller may pop a pool around it; store to a '__block' "
                          "variable, and copy that out after the call");
    }
    return true;
  }

private:
  [[nodiscard]] bool isSlot(QualType type) const {
    return isManagedPointer(unit().context.getBaseElementType(type));
  }

  [[nodiscard]] bool isAutoreleasing(const ValueDecl* declared) const {
    return ownershipOf(unit(), declared) == Ownership::Autoreleasing;
  }

  void checkDeclared(const DeclaratorDecl* declared, StringRef role) {
    if (!isSlot(declared->getType()) || !isAutoreleasing(declared))
      return;
    Finding& finding = refuseSlot(declared->getLocation(), role);
    suggestStrong(finding, declared->getTypeSourceInfo()->getTypeLoc());
  }

  void checkWritten(TypeLoc written, StringRef role) {
    if (isSlot(written.getType()) && !written.getAs<DecltypeTypeLoc>() &&
        ownershipOf(unit(), written) == Ownership::Autoreleasing)
      suggestStrong(refuseSlot(written.getSourceRange(), role), written);
  }

  void suggestStrong(Finding& finding, TypeLoc written) const {
    for (const TokenIndex qualifier : findQualifiers(tokens(), findCore(written).type))
      finding.fix(FixItHint::CreateRemoval(findings().writtenRange(qualifier)));
  }

  Finding& refuseSlot(SourceRange where, StringRef role) {
    return refuse(where, role + " cannot be '__autoreleasing', because it may outlive the pool "
                                "that holds its object; make it strong");
  }
};

} // namespace

std::unique_ptr<Rule> ruleForAutoreleasing(const Model& model, Findings& findings) {
  return std::make_unique<Autoreleasing>(model, findings);
}

} // namespace arc_rewrite
