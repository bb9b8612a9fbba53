// Warns of a new object or block that nothing holds, and that so dies at the end of its statement.
#include "check/PlacementRule.h"
#include "check/Rules.h"
#include "model/ForeignCasts.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <llvm/ADT/SmallPtrSet.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Tells whether a slot may be in a value whose class was deduced from a weak one, as by
/// `std::make_pair(weak, 1)`. Clang takes the copy to be weak too, but it is strong.
class DeducedCopySearch {
public:
  explicit DeducedCopySearch(const Unit& unit) : unit_(unit) {}

  bool finds(const Expr* slot) {
    return anyPart(slot, [&](const Stmt* part) {
      const auto* value = dyn_cast<Expr>(part);
      return value && (copiesSlot(value) || namesCopy(dyn_cast<DeclRefExpr>(value)));
    });
  }

private:
  [[nodiscard]] bool copiesSlot(const Expr* value) const {
    const std::optional<Call> call = Call::of(value);
    const auto* typed = dyn_cast<CXXTemporaryObjectExpr>(value);
    if (!call || !call->callee || !value->getType()->isRecordType() ||
        (typed && !typed->getTypeSourceInfo()->getType()->getContainedDeducedType()))
      return false;
    return (unit_.inDialect(call->callee->getLocation()) &&
            call->callee->getDeclaredReturnType()->getContainedAutoType()) ||
           llvm::any_of(call->arguments, [&](const Call::Argument& each) {
             return isManagedPointer(each.value->getType()) &&
                    ownershipOf(unit_, each.value) != Ownership::Strong;
           });
  }

  bool namesCopy(const DeclRefExpr* use) {
    const ValueDecl* named = use ? use->getDecl() : nullptr;
    if (const auto* binding = dyn_cast_or_null<BindingDecl>(named))
      named = binding->getDecomposedDecl();
    const auto* variable = dyn_cast_or_null<VarDecl>(named);
    if (!variable || isManagedPointer(variable->getType()) || !seen_.insert(variable).second)
      return false;
    const QualType type = variable->getType();
    if (comesFromTemplateArgument(type))
      return isStandard(type.getNonReferenceType()->getAsCXXRecordDecl());
    return type->getContainedDeducedType() && finds(variable->getInit());
  }

  const Unit& unit_;
  llvm::SmallPtrSet<const VarDecl*, 4> seen_;
};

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
    if (placement.ownership != Ownership::Strong && comesFromTemplateArgument(placement.type) &&
        DeducedCopySearch(unit()).finds(placement.assigned))
      return;
    findings().warn(Warning::UnheldObject, value->getSourceRange(),
                    Twine("this ") + (block ? "block" : "new object") +
                        " dies at the end of the statement, because " + destination +
                        " does not hold it; store it in a strong slot first",
                    declaration());
  }
};

} // namespace

std::unique_ptr<Rule> ruleForUnheldObjects(const Model& model, Findings& findings) {
  return std::make_unique<UnheldObjects>(model, findings);
}

} // namespace arc_rewrite
