// Warns of a new object or block that nothing holds, and that so dies at the end of its statement.
#include "check/PlacementRule.h"
#include "check/Rules.h"
#include "model/ForeignCasts.h"
#include "model/Library.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

class UnheldObjects : public PlacementRule {
public:
  using PlacementRule::PlacementRule;

private:
  static bool stores(const Placement& placement) {
    // A container copies what its parameter refers to. Any other parameter is held for the call.
    if (placement.kind == Placement::Kind::Argument)
      return isStandard(placement.declaration) &&
             isManagedPointer(placement.type.getNonReferenceType());
    return (placement.kind == Placement::Kind::Initialisation ||
            placement.kind == Placement::Kind::Assignment) &&
           isManagedPointer(placement.type);
  }

  void checkPlacement(const Placement& placement) override {
    if ((placement.ownership != Ownership::Weak && placement.ownership != Ownership::Unretained) ||
        !stores(placement))
      return;
    const Expr* value = placement.value->IgnoreParenCasts();
    const auto* block = dyn_cast<BlockExpr>(value);
    if (block ? !block->getBlockDecl()->hasCaptures()
              : !isa<CXXNewExpr>(value) && !ownedResultBeneath(model(), placement.value))
      return;
    findings().warn(Warning::UnheldObject, value->getSourceRange(),
                    Twine("this ") + (block ? "block" : "new object") +
                        " dies at the end of the statement, because a slot that is '" +
                        spelling(placement.ownership) +
                        "' does not hold it; store it in a strong slot first",
                    declaration());
  }
};

} // namespace

void checkUnheldObjects(const Model& model, Findings& findings) {
  UnheldObjects(model, findings).apply();
}

} // namespace arc_rewrite
