#include "plan/Plan.h"

#include "plan/CountlessThis.h"
#include "plan/EarlyThis.h"
#include "plan/Locks.h"
#include "plan/Planners.h"
#include "plan/Shelters.h"

namespace arc_rewrite {

void keepFunctionName(PlanBuilder& builder, const clang::Stmt* statement) {
  anyPart(statement, [&](const clang::Stmt* part) {
    const auto* name = dyn_cast<clang::PredefinedExpr>(part);
    if (name && name->getFunctionName() &&
        name->getIdentKind() != clang::PredefinedIdentKind::PrettyFunction)
      builder.add(name->getSourceRange(), FunctionName{name->getFunctionName()->getString().str()});
    return false;
  });
}

Plan::Plan(const Model& model) : model(model), flows(findFlows(model)), variables(model, flows) {
  PlanBuilder builder(model.unit);
  for (const auto step : {planKeywords, planTypes, planExplicitInstantiations, planTransfers,
                          planLateMoves, planShelters})
    step(*this, builder);
  std::vector<Planner> planners;
  for (const auto make :
       {plannerOfClasses, plannerOfExpressions, plannerOfCalls, plannerOfHandOvers,
        plannerOfWriteBacks, plannerOfSkippedCalls, plannerOfLocals, plannerOfSharedVariables,
        plannerOfFunctions, plannerOfClosures, plannerOfCaptureMentions, plannerOfBlockHeads,
        plannerOfReceivedParameters, plannerOfKeptTemporaries, plannerOfLateInitialisers,
        plannerOfEarlyStatics})
    planners.push_back(make(*this, builder));
  if (!model.libraries.types.empty())
    planners.push_back(plannerOfForeignCalls(*this, builder));
  DialectVisitor::runTogether(model.unit, planners);
  operations = builder.finish();
  refuseExposedTemporaries(*this);
  refuseCountingWhileUnlocked(*this);
  refuseCountingCountlessThis(*this);
  refuseCountingEarlyThis(*this);
}

llvm::DenseSet<const clang::Expr*>
Plan::countedExpressions(bool (*isWanted)(clang::QualType)) const {
  const auto counts = [](Step step) { return step != Step::Load && step != Step::RequireObject; };
  llvm::DenseSet<const clang::Expr*> counted;
  for (const Operation& operation : operations)
    if (const auto* transfer = std::get_if<Transfer>(&operation.action);
        transfer && llvm::any_of(stepsOf(*transfer), counts))
      for (const Flow* flow : transfer->flows)
        if (isWanted(flow->expression->getType()))
          counted.insert(flow->expression);
  return counted;
}

bool Plan::mayThrowOnExit(const clang::Decl* function) const {
  const auto [known, isNew] = throwsOnExit_.try_emplace(function);
  if (isNew)
    known->second = hasThrowingDestructor(model.unit, function->getBody());
  return known->second;
}

} // namespace arc_rewrite
