// Refuses what a plain pointer can do and a managed one cannot.
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Library.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

class PointerForms : public Rule {
public:
  using Rule::Rule;

  bool VisitCompoundAssignOperator(CompoundAssignOperator* operation) override {
    checkArithmetic(operation, operation->getLHS());
    return true;
  }

  bool VisitUnaryOperator(UnaryOperator* operation) override {
    if (operation->isIncrementDecrementOp())
      checkArithmetic(operation, operation->getSubExpr());
    return true;
  }

  /// No local can stand in for a pack of plain pointers, so references to them bind to copies.
  bool VisitDeclStmt(DeclStmt* declarations) override {
    const auto isPlainElement = [&](const Expr* argument) {
      const auto* parameter = dyn_cast_or_null<ParmVarDecl>(variableOf(argument));
      return parameter && isManagedPointer(parameter->getType()) &&
             patternOf(parameter)->isParameterPack() &&
             model().conventions.parameter(parameter) != Passing::Held;
    };
    const auto keepsReference = [&](const Stmt* part) {
      const auto* call = dyn_cast<CallExpr>(part);
      return call && isStandard(call->getDirectCallee(), {"forward_as_tuple"}) &&
             llvm::any_of(call->arguments(), isPlainElement);
    };
    for (const Decl* each : declarations->decls())
      if (const auto* variable = dyn_cast<VarDecl>(each);
          variable && inInstantiation() &&
          (variable->getType()->isReferenceType() ||
           isStandard(variable->getType()->getAsCXXRecordDecl(), {"tuple"})) &&
          anyPart(variable->getInit(), keepsReference))
        refuse(variable->getLocation(), "a reference to one of a pack of 'T*' cannot be kept; "
                                        "declare the pack as 'T...', or copy the pointer");
    return true;
  }

private:
  void checkArithmetic(const Expr* operation, const Expr* slot) {
    if (isManagedPointer(slot->getType()) && ownershipOf(unit(), slot) != Ownership::Unretained)
      refuse(operation->getSourceRange(),
             "managed objects are never in an array, so this would point at no "
             "object; step through an array of pointers instead");
  }
};

} // namespace

std::unique_ptr<Rule> ruleForPointerForms(const Model& model, Findings& findings) {
  return std::make_unique<PointerForms>(model, findings);
}

} // namespace arc_rewrite
