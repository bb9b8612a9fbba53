// Refuses each use of a library's class, function or variable that would mishandle a managed
// object.
#include "check/ForeignCode.h"
#include "check/FunctionPointers.h"
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <clang/AST/DeclTemplate.h>

using namespace clang;

namespace arc_rewrite {
namespace {

using Kind = ForeignFault::Kind;

/// Completes "it ...".
StringRef describe(Kind kind) {
  switch (kind) {
  case Kind::Defines:
    return "defines the managed class";
  case Kind::Keeps:
    return "keeps uncounted pointers in a field or static of type";
  case Kind::Makes:
    return "applies 'new' to the managed class";
  case Kind::Destroys:
    return "destroys an object of managed class";
  case Kind::HoldsByValue:
    return "owns an object of managed class";
  case Kind::Erases:
    return "converts to 'void *', with no bridge, a";
  case Kind::Calls:
    return "calls";
  }
  llvm_unreachable("unknown kind of fault");
}

class ForeignUses : public CodeRule {
public:
  ForeignUses(const Model& model, Findings& findings)
      : CodeRule(model, findings), foreign_(model) {}

  bool VisitDeclaratorDecl(DeclaratorDecl* declared) override {
    const auto* named = dyn_cast<FunctionDecl>(declared);
    const QualType type = named ? named->getDeclaredReturnType() : declared->getType();
    // What is deduced was made elsewhere, and is reported there.
    const bool isBorrowed = !layerBelow(type).isNull() && comesFromTemplateArgument(type);
    if (!isBorrowed && !isa_and_nonnull<AutoType>(type->getContainedDeducedType()))
      checkType(declared->getLocation(), type);
    return true;
  }

  bool VisitCXXRecordDecl(CXXRecordDecl* record) override {
    if (record->isThisDeclarationADefinition())
      for (const CXXBaseSpecifier& base : record->bases())
        checkType(base.getBaseTypeLoc(), base.getType());
    return true;
  }

  bool VisitCXXNewExpr(CXXNewExpr* made) override {
    checkType(made->getSourceRange(), made->getAllocatedType());
    return true;
  }

  bool VisitCXXFunctionalCastExpr(CXXFunctionalCastExpr* cast) override {
    checkType(cast->getSourceRange(), cast->getType());
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr* construction) override {
    if (isa<CXXTemporaryObjectExpr>(construction))
      checkType(construction->getSourceRange(), construction->getType());
    checkUse(construction->getLocation(), construction->getConstructor());
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    checkUse(use->getLocation(), use->getDecl());
    return true;
  }

  bool VisitMemberExpr(MemberExpr* use) override {
    checkUse(use->getMemberLoc(), use->getMemberDecl());
    return true;
  }

private:
  /// A pointer to a standard class makes no object, and often only names a list of types.
  [[nodiscard]] static const CXXRecordDecl* classOf(QualType type) {
    const Type* core = type.getNonReferenceType()->getBaseElementTypeUnsafe();
    const CXXRecordDecl* pointee = core->getPointeeCXXRecordDecl();
    return pointee && !pointee->isInStdNamespace() ? pointee : core->getAsCXXRecordDecl();
  }

  void checkType(SourceRange where, QualType type) {
    if (!type->isDependentType())
      check(where, classOf(type));
  }

  void checkUse(SourceLocation where, const ValueDecl* used) {
    const auto* named = dyn_cast<FunctionDecl>(used);
    if (!named || !worksOnRefusedObject(named))
      check(where, used);
  }

  /// Such an object is reported where it is declared or made, and not again at each use.
  bool worksOnRefusedObject(const FunctionDecl* named) {
    const auto* method = dyn_cast<CXXMethodDecl>(named);
    if (method && method->isInstance() && foreign_.faultIn(method->getParent()))
      return true;
    return llvm::any_of(named->parameters(), [&](const ParmVarDecl* parameter) {
      return isOrViewsRefusedObject(classOf(parameter->getType()));
    });
  }

  /// An iterator names its container among its template arguments.
  bool isOrViewsRefusedObject(const CXXRecordDecl* record) {
    const auto isRefused = [&](const TemplateArgument& argument) {
      return argument.getKind() == TemplateArgument::Type &&
             foreign_.faultIn(argument.getAsType()->getAsCXXRecordDecl());
    };
    const auto* view = dyn_cast_or_null<ClassTemplateSpecializationDecl>(record);
    return foreign_.faultIn(record) ||
           (view && llvm::any_of(view->getTemplateArgs().asArray(), isRefused));
  }

  void check(SourceRange where, const NamedDecl* used) {
    const std::optional<ForeignFault> fault = foreign_.faultIn(used);
    if (!fault)
      return;
    const std::string deed = quoted(used) + " " + describe(fault->kind).str() + " " +
                             (fault->callee ? quoted(fault->callee) : quoted(fault->type));
    if (fault->callee) {
      refuse(where, deed + ", and would not know that it " +
                        ownershipPassedBy(model().conventions, fault->callee) +
                        "; make the call yourself, or in a lambda")
          .note(fault->callee->getLocation(), "it is declared here")
          .unlessLineIsRefused();
      return;
    }
    if (unit().files.roleOf(fault->where) != FileRole::Plain) {
      refuse(where, deed + (fault->kind == Kind::Erases
                                ? "; cast the argument with '__bridge'"
                                : ", which only its last release may free; make the object with "
                                  "'new', and store or pass the pointer"))
          .unlessLineIsRefused();
      return;
    }
    const StringRef file = unit().sources.getFilename(unit().sources.getExpansionLoc(fault->where));
    refuse(where, deed + ", in code that is not rewritten; opt '" + file +
                      "' in by including <arc/arc.h> there")
        .note(fault->where, "it does so here")
        .unlessLineIsRefused();
  }

  ForeignCode foreign_;
};

} // namespace

std::unique_ptr<Rule> ruleForForeignUses(const Model& model, Findings& findings) {
  return std::make_unique<ForeignUses>(model, findings);
}

} // namespace arc_rewrite
