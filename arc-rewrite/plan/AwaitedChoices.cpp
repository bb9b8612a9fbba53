#include "plan/AwaitedChoices.h"

#include "model/Syntax.h"
#include "plan/Shelters.h"

using namespace clang;

namespace arc_rewrite {

AwaitedChoices::AwaitedChoices(const Plan& plan) {
  for (const Flow& flow : plan.flows.all) {
    if (flow.inPattern || !isCoroutine(flow.function) || !suspendsInBranch(flow.expression))
      continue;
    const Demand& demand = flow.demand;
    if (demand.role == Demand::Role::Initialiser &&
        plan.variables.storageOf(demand.variable) == Storage::Guarded)
      retainInBranches(flow.expression);
    else if (!isOwned(flow.expression) && demand.use != Use::Slot)
      plan.model.unit.reporter.refuse(
          flow.expression->getSourceRange(),
          "GCC 12 would run this branch's await even if it is skipped; choose with 'if'");
  }
}

void AwaitedChoices::retainInBranches(const Expr* value) {
  const auto* choice = dyn_cast<ConditionalOperator>(value);
  if (!choice)
    return;
  owned_.insert(choice);
  for (const Expr* branch : {valueOf(choice->getTrueExpr()), valueOf(choice->getFalseExpr())}) {
    branches_.insert(branch);
    retainInBranches(branch);
  }
}

} // namespace arc_rewrite
