// Warns of a new object or block that nothing holds, and that so dies at the end of its statement.
#include "check/PlacementRule.h"
#include "check/Rules.h"
#include "model/ForeignCasts.h"
#include "model/Library.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether the slot is part of a value whose class was deduced, as by `std::make_pair(weak, 1)`.
/// Clang takes it to be weak, but a deduced copy is strong.
bool mayBeInDeducedCopy(const Expr* slot) {
  return anyPart(slot, [](const Stmt* part) {
    const auto* use = dyn_cast<DeclRefExpr>(part);
    const ValueDecl* named = use ? use->getDecl() : nullptr;
    if (const auto* binding = dyn_cast_or_null<BindingDecl>(named))
      named = binding->getDecomposedDecl();
    const auto* variable = dyn_cast_or_null<VarDecl>(named);
    const QualType type = variable ? variable->getType() : QualType();
    if (!variable || (!type->getContainedDeducedType() && !comesFromTemplateArgument(type)))
      return false;
    return type->isLValueReferenceType() && variable->hasInit()
               ? mayBeInDeducedCopy(variable->getInit())
               : type->isRecordType() || type->getPointeeCXXRecordDecl();
  });
}

class UnheldObjects : public PlacementRule {
public:
  using PlacementRule::PlacementRule;

private:
  /// The type that the value is kept as, or a null one.
  static QualType storedType(const Placement& placement) {
    // A container copies what its parameter refers to. Any other parameter is held for the call.
    if (placement.kind == Placement::Kind::Argument)
      return isStandard(placement.declaration) ? placement.type.getNonReferenceType() : QualType();
    return placement.kind == Placement::Kind::Cast ? QualType() : placement.type;
  }

  /// Why the destination does not hold the value, or nothing if it does.
  static std::string whyUnheld(const Placement& placement) {
    const QualType type = storedType(placement);
    if (type.isNull() || type->isReferenceType())
      return "";
    if (beforePlainBase(placement.value))
      return "a pointer to a base class that is not managed";
    if (placement.assigned && comesFromTemplateArgument(type) &&
        mayBeInDeducedCopy(placement.assigned))
      return "";
    const bool isUnheld =
        placement.kind != Placement::Kind::Result && isManagedPointer(type) &&
        llvm::is_contained({Ownership::Weak, Ownership::Unretained}, placement.ownership);
    return isUnheld ? ("a slot that is '" + spelling(placement.ownership) + "'").str() : "";
  }

  void checkPlacement(const Placement& placement) override {
    const std::string destination = whyUnheld(placement);
    if (destination.empty())
      return;
    const Expr* value = placement.value->IgnoreParenCasts();
    const auto* block = dyn_cast<BlockExpr>(value);
    if (block ? !block->getBlockDecl()->hasCaptures()
              : !isa<CXXNewExpr>(value) && !ownedResultBeneath(model(), placement.value))
      return;
    findings().warn(Warning::UnheldObject, value->getSourceRange(),
                    Twine("this ") + (block ? "block" : "new object") +
                        " dies at the end of the statement, because " + destination +
                        " does not hold it; store it in a strong slot first",
                    declaration());
  }
};

} // namespace

void checkUnheldObjects(const Model& model, Findings& findings) {
  UnheldObjects(model, findings).apply();
}

} // namespace arc_rewrite
