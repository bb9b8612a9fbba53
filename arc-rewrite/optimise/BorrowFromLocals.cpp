// An argument or receiver needs no temporary if it is `this`, or a strong local or parameter that
// cannot change during the full expression. The caller holds `this` and parameters for the whole
// call, and a local holds its object until its scope ends, so the temporary's release would never
// have been the last.
#include "optimise/Passes.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

const char* whyHeld(const Plan& plan, const Flow& flow) {
  const Expr* value = flow.expression->IgnoreParenNoopCasts(plan.model.unit.context);
  if (isa<CXXThisExpr>(value))
    return "the caller holds 'this'";
  if (isa<BlockExpr>(value) && !flow.loop)
    return "the literal lives to the end of the full expression";
  const VarDecl* variable = variableOf(value);
  if (!variable || !isa<DeclRefExpr>(value) ||
      ownershipOf(plan.model.unit, variable) != Ownership::Strong ||
      cast<Decl>(variable->getDeclContext()) != flow.function)
    return nullptr;
  // The temporaries of a range last for the whole loop.
  const bool mayChange = flow.loop ? plan.variables.mayChange(variable)
                                   : plan.variables.mayChangeDuring(variable, flow.fullExpression);
  return mayChange ? nullptr : "the variable holds it, and does not change meanwhile";
}

} // namespace

void borrowFromLocals(Plan& plan) {
  for (Operation& operation : plan.operations) {
    auto* transfer = std::get_if<Transfer>(&operation.action);
    if (!transfer || (transfer->use != Use::Argument && transfer->use != Use::Receiver))
      continue;
    if (llvm::all_of(transfer->flows, [&](const Flow* flow) { return whyHeld(plan, *flow); }))
      transfer->borrowedBecause = whyHeld(plan, *transfer->flows.front());
  }
}

} // namespace arc_rewrite
