// Plans what only other libraries' functions need: arrays of plain pointers, and arguments that are
// consumed on success.
#include "plan/ForeignCalls.h"

#include "model/ForeignCasts.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"
#include "plan/Planners.h"

#include <clang/AST/ASTLambda.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool needsNoHolding(const Plan& plan, const Flow& flow) {
  const Unit& unit = plan.model.unit;
  const Expr* origin = beneathCasts(unit, flow.expression);
  if (isa<CXXThisExpr>(origin))
    return !flow.function || !isLambdaCallOperator(dyn_cast<DeclContext>(flow.function));
  if (const Expr* object = operandOf(origin, UO_AddrOf))
    return variableOf(object) != nullptr;
  const VarDecl* variable = isa<DeclRefExpr>(origin) ? variableOf(origin) : nullptr;
  if (!variable || !variable->hasLocalStorage() || !isManagedPointer(variable->getType()))
    return false;
  const Ownership ownership = ownershipOf(unit, variable);
  return ownership == Ownership::Unretained ||
         (ownership == Ownership::Strong && !variable->isInitCapture() &&
          cast<Decl>(variable->getDeclContext()) == flow.function &&
          !plan.variables.mayChangeBeforeEndOf(variable, flow.fullExpression));
}

/// A macro such as G_IS_FILE keeps its argument in a plain variable, which a temporary would not
/// last for.
void refuseIfMacroKeepsIt(const Unit& unit, const Flow& flow, Source source) {
  if (flow.isNested && needsTemporary(source) && flow.demand.use == Use::Value &&
      beneathCasts(unit, flow.fullExpression) == beneathCasts(unit, flow.expression) &&
      isSpelledInLibrary(unit, flow.fullExpression->getBeginLoc()))
    unit.reporter.refuse(flow.expression->getSourceRange(),
                         "this macro would use the object after its temporary has ended; store the "
                         "pointer in a variable first");
}

bool isPledged(const Call::Argument& argument) {
  return consumesOnSuccess(argument.role) &&
         isManagedPointer(argument.object()->IgnoreParenImpCasts()->getType());
}

bool hasPledges(const Expr* expression) {
  const std::optional<Call> call = Call::of(expression);
  return call && llvm::any_of(call->arguments, isPledged);
}

class ForeignCallPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitExpr(Expr* expression) override {
    const std::optional<Call> call = Call::of(expression);
    if (!call)
      return true;
    SettlePledges settle;
    for (const Call::Argument& argument : call->arguments) {
      if (lendsSlots(*call, argument))
        builder().add(argument.value->getSourceRange(), LendSlots{});
      if (isPledged(argument)) {
        builder().add(argument.value->getSourceRange(), Pledge{});
        settle = {settle.arguments + 1, argument.role == Role::ConsumesIfZero};
      }
    }
    if (settle.arguments == 0 || refuseIfItSuspends(unit(), expression, "consumes an argument"))
      return true;
    builder().add(expression->getSourceRange(), settle);
    if (pledging_.insert(expression->getSourceRange()).second &&
        !llvm::all_of(plan().flows.variantsOf(expression), hasPledges))
      builder().refuseMixed(expression->getSourceRange());
    return true;
  }

private:
  [[nodiscard]] bool lendsSlots(const Call& call, const Call::Argument& argument) const {
    const Expr* slots = argument.object()->IgnoreParenImpCasts();
    return argument.role == Role::Borrows && !isManagedPointer(slots->getType()) &&
           !underlyingManagedPointer(slots->getType()).isNull() &&
           isCounted(ownershipOf(unit(), slots)) &&
           (!call.callee || isFromLibrary(unit(), call.callee));
  }

  llvm::DenseSet<SourceRange> pledging_;
};

} // namespace

Use foreignUse(const Plan& plan, const Flow& flow, Source source) {
  refuseIfMacroKeepsIt(plan.model.unit, flow, source);
  const Use use = flow.demand.use;
  if (use == Use::Consumed && !flow.demand.risksLeak && !flow.demand.followed)
    return Use::Retained;
  if ((use != Use::Argument && use != Use::Receiver) || !needsNoHolding(plan, flow))
    return use;
  return use == Use::Receiver ? Use::Operand : Use::Value;
}

Planner plannerOfForeignCalls(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<ForeignCallPlanner>(plan, builder);
}

} // namespace arc_rewrite
