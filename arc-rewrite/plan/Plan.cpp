#include "plan/Plan.h"

#include "plan/Planners.h"

namespace arc_rewrite {

Plan::Plan(const Model& model) : model(model), flows(findFlows(model)), variables(model, flows) {
  PlanBuilder builder(model.unit);
  for (const auto planner :
       {planKeywords, planTypes, planExplicitInstantiations, planClasses, planTransfers,
        planExpressions, planCalls, planLocals, planFunctions, planClosures})
    planner(*this, builder);
  operations = builder.finish();
}

} // namespace arc_rewrite
