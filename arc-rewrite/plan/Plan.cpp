#include "plan/Plan.h"

#include "plan/Planners.h"

namespace arc_rewrite {

void PlanningVisitor::keepFunctionName(const clang::Stmt* statement) const {
  if (const auto* name = dyn_cast_or_null<clang::PredefinedExpr>(statement);
      name && name->getFunctionName() &&
      name->getIdentKind() != clang::PredefinedIdentKind::PrettyFunction)
    builder_.add(name->getSourceRange(), FunctionName{name->getFunctionName()->getString().str()});
  if (statement && !isa<clang::LambdaExpr>(statement))
    for (const clang::Stmt* child : statement->children())
      keepFunctionName(child);
}

Plan::Plan(const Model& model) : model(model), flows(findFlows(model)), variables(model, flows) {
  PlanBuilder builder(model.unit);
  for (const auto planner :
       {planKeywords, planTypes, planExplicitInstantiations, planClasses, planTransfers,
        planExpressions, planCalls, planLocals, planFunctions, planClosures})
    planner(*this, builder);
  operations = builder.finish();
}

} // namespace arc_rewrite
