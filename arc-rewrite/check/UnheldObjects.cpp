// Warns of a new object or block that nothing holds, and that so dies at the end of its statement.
#include "check/FlowRule.h"
#include "check/Rules.h"
#include "model/Library.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

class UnheldObjects : public FlowRule {
public:
  using FlowRule::FlowRule;

private:
  static bool stores(const Flow& flow) {
    // A container copies what its parameter refers to. Any other parameter is held for the call.
    if (flow.kind == Flow::Kind::Argument)
      return isStandard(flow.declaration) && isManagedPointer(flow.type.getNonReferenceType());
    return (flow.kind == Flow::Kind::Initialisation || flow.kind == Flow::Kind::Assignment) &&
           isManagedPointer(flow.type);
  }

  void checkFlow(const Flow& flow) override {
    if ((flow.ownership != Ownership::Weak && flow.ownership != Ownership::Unretained) ||
        !stores(flow))
      return;
    const Expr* value = flow.value->IgnoreParenCasts();
    const auto* block = dyn_cast<BlockExpr>(value);
    if (block ? !block->getBlockDecl()->hasCaptures() : !isa<CXXNewExpr>(value))
      return;
    findings().warn(Warning::UnheldObject, value->getSourceRange(),
                    Twine("this ") + (block ? "block" : "new object") +
                        " dies at the end of the statement, because a slot that is '" +
                        spelling(flow.ownership) +
                        "' does not hold it; store it in a strong slot first",
                    declaration());
  }
};

} // namespace

void checkUnheldObjects(const Model& model, Findings& findings) {
  UnheldObjects(model, findings).apply();
}

} // namespace arc_rewrite
