// Plans calls that consume a reference beside an argument that could throw, and so leak it.
#include "model/Managed.h"
#include "plan/CallForms.h"
#include "plan/Planners.h"

#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/SmallVectorExtras.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Those that have a transfer at the call, which null, a default and an implied `this` do not.
unsigned countHandedOver(const Expr* expression) {
  const Call call = Call::of(expression).value_or(Call());
  const auto isHandedOver = [](const Call::Argument& argument) {
    return argument.isConsumed() && !isa<CXXDefaultArgExpr>(argument.value) &&
           isManagedPointer(argument.object()->IgnoreParenImpCasts()->getType());
  };
  const Expr* receiver = consumesThis(call.callee) ? call.receiver->IgnoreParenImpCasts() : nullptr;
  const bool handsOverReceiver =
      receiver && !receiver->isImplicitCXXThis() &&
      (receiver->getType()->isPointerType() || operandOf(receiver, UO_Deref));
  return llvm::count_if(call.arguments, isHandedOver) + (handsOverReceiver ? 1 : 0);
}

class HandOverPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitExpr(Expr* expression) override {
    if (isa<CallExpr, CXXConstructExpr>(expression) && plan().flows.isFirstVariant(expression))
      planHandOver(expression);
    return true;
  }

private:
  void planHandOver(const Expr* expression) {
    const SmallVector<const Expr*, 1> variants = plan().flows.variantsOf(expression);
    llvm::DenseSet<SourceRange> risky;
    for (const Expr* variant : variants)
      if (const std::optional<Call> call = Call::of(variant))
        for (const Expr* argument : argumentsThatRiskLeak(unit(), *call)) {
          risky.insert(argument->getSourceRange());
          builder().add(argument->getSourceRange(), NoteEvaluated{});
        }
    if (risky.empty() || refuseIfItSuspends(unit(), expression, "consumes an argument"))
      return;
    const auto handedOver = llvm::map_to_vector(variants, countHandedOver);
    const std::optional<unsigned> noted = countArgumentsAmong(variants, risky);
    if (!noted || !llvm::all_equal(handedOver) ||
        !isa<CallExpr, CXXTemporaryObjectExpr>(expression) ||
        skippableReceiver(unit(), expression)) {
      unit().reporter.refuse(expression->getSourceRange(),
                             "the consumed argument would leak if another one threw; compute the "
                             "other arguments in a statement of their own");
      return;
    }
    builder().add(expression->getSourceRange(), GuardHandOver{*noted + handedOver.front()});
  }
};

} // namespace

Planner plannerOfHandOvers(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<HandOverPlanner>(plan, builder);
}

} // namespace arc_rewrite
