// Plans the holding that no transfer does: of implied calls, of objects behind references, and of
// what library code calls.
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"
#include "plan/Callables.h"
#include "plan/Planners.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

unsigned countArrows(const Expr* expression) {
  const auto* call = dyn_cast<CXXOperatorCallExpr>(expression->IgnoreImplicit());
  return call && call->getOperator() == OO_Arrow ? 1 + countArrows(call->getArg(0)) : 0;
}

bool isImpliedConversion(const Expr* expression) {
  const auto* call = dyn_cast<CXXMemberCallExpr>(expression);
  return call && isa_and_nonnull<CXXConversionDecl>(call->getDirectCallee()) &&
         call->getSourceRange() == call->getImplicitObjectArgument()->getSourceRange();
}

/// Whether this is a member of a container that was given a comparator or hash of the user's.
bool comparesWithUserCode(const FunctionDecl* callee) {
  const auto* container = dyn_cast<ClassTemplateSpecializationDecl>(callee->getDeclContext());
  return isStandard(container) &&
         llvm::any_of(container->getTemplateArgs().asArray(), [](const TemplateArgument& argument) {
           const CXXRecordDecl* record = argument.getKind() == TemplateArgument::Type
                                             ? argument.getAsType()->getAsCXXRecordDecl()
                                             : nullptr;
           return record && !isStandard(record) &&
                  !record
                       ->lookup(
                           record->getASTContext().DeclarationNames.getCXXOperatorName(OO_Call))
                       .empty();
         });
}

class CallPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  /// A conversion that gives a reference to a slot, which is then read.
  bool VisitImplicitCastExpr(ImplicitCastExpr* read) override {
    const Expr* slot = read->getSubExpr()->IgnoreImpCasts();
    if (read->getCastKind() == CK_LValueToRValue && isManagedPointer(read->getType()) &&
        isImpliedConversion(slot))
      builder().add(slot->getSourceRange(), ImpliedCall::Conversion);
    return true;
  }

  bool VisitExplicitCastExpr(ExplicitCastExpr* cast) override {
    if (const CallExpr* conversion = explicitConversionIn(cast))
      castConversions_.insert(conversion);
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    const std::optional<Call> call = Call::of(expression);
    if (!call)
      return true;
    planImpliedCall(expression, *call);
    planReceiver(expression, *call);
    planForwardedSlots(*call);
    planCallables(expression, *call);
    return true;
  }

private:
  /// There `this` is held by a capture, which the callee could destroy.
  [[nodiscard]] bool isInLambda() const {
    return function() && isLambdaCallOperator(cast<DeclContext>(function()));
  }

  void planImpliedCall(const Expr* expression, const Call& call) {
    if (!call.callee || !expression->isPRValue() || !isManagedPointer(expression->getType()))
      return;
    if (const unsigned arrows = countArrows(expression); arrows > 0)
      builder().add(writtenRange(expression), ImpliedArrows{arrows});
    else if (isImpliedConversion(expression) && !castConversions_.contains(expression))
      builder().add(expression->getSourceRange(), ImpliedCall::Conversion);
  }

  /// A receiver that is a pointer, or comes straight from one, is held by its transfer.
  void planReceiver(const Expr* expression, const Call& call) {
    const Expr* receiver = call.receiver ? call.receiver->IgnoreParenImpCasts() : nullptr;
    if (!receiver)
      return;
    const bool consumed = consumesThis(call.callee);
    if (receiver->isImplicitCXXThis() && consumed)
      builder().add(expression->getSourceRange(), ImpliedCall::ConsumingThis);
    else if (receiver->isImplicitCXXThis() && isManagedPointer(receiver->getType()) && isInLambda())
      builder().add(expression->getSourceRange(), ImpliedCall::HeldThis);
    else if (isManagedClass(receiver->getType()) && !operandOf(receiver, UO_Deref) &&
             (!function() || allowsGuards(function())) &&
             !mayBeTagged(unit().context.getPointerType(receiver->getType())))
      builder().add(receiver->getSourceRange(), HoldObject{consumed});
  }

  /// The library may pass a slot's value on to a constructor or function that clears the slot.
  void planForwardedSlots(const Call& call) {
    if (!call.callee || unit().inDialect(call.callee->getLocation()) || passesSlotOn(call.callee))
      return;
    for (const Call::Argument& argument : call.arguments) {
      const Expr* slot = argument.value->IgnoreParenImpCasts();
      if (!(isForwarding(argument.parameter) || comparesWithUserCode(call.callee)) ||
          !argument.value->isLValue() || !isManagedPointer(slot->getType()))
        continue;
      const VarDecl* variable = variableOf(slot);
      if (!(variable && variable->hasLocalStorage()) &&
          ownershipOf(unit(), slot) == Ownership::Strong)
        builder().add(slot->getSourceRange(), HoldObject{});
    }
  }

  void planCallables(const Expr* expression, const Call& call) {
    for (const Call::Argument& argument : call.arguments)
      if (const std::optional<AdaptCallable> adapter = adapterFor(plan().model, call, argument))
        builder().add(argument.value->IgnoreUnlessSpelledInSource()->getSourceRange(), *adapter);
    if (makesCallableFromMember(call))
      builder().add(expression->getSourceRange(), AdaptCallable::ByCopy);
    if (asksForAdaptedTarget(plan().model, call))
      unit().reporter.refuse(expression->getSourceRange(),
                             "a 'std::function' holds this callable inside an adapter, so 'target' "
                             "would not find it; keep a copy of it yourself");
  }

  llvm::DenseSet<const Expr*> castConversions_;
};

} // namespace

void planCalls(const Plan& plan, PlanBuilder& builder) { CallPlanner(plan, builder).run(); }

} // namespace arc_rewrite
