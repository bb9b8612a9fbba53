// Plans the temporaries that go to a field, an element or a parameter that could let go of them
// before their full expression ends. Such a slot gets a copy.
#include "model/Library.h"
#include "plan/Planners.h"
#include "plan/Sources.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The values that an aggregate, an array or a lambda is made from.
SmallVector<const Expr*> elementsOf(const Expr* whole) {
  if (const auto* list = dyn_cast<InitListExpr>(whole))
    return SmallVector<const Expr*>(list->inits());
  if (const auto* list = dyn_cast<CXXParenListInitExpr>(whole))
    return SmallVector<const Expr*>(list->getInitExprs());
  if (const auto* lambda = dyn_cast<LambdaExpr>(whole))
    return SmallVector<const Expr*>(lambda->capture_inits());
  return {};
}

/// The one value that `push_back` or its kin adds to a sequence, or null.
const Expr* appendedBy(const Expr* expression) {
  const auto* call = dyn_cast<CXXMemberCallExpr>(expression);
  return call && call->getNumArgs() == 1 &&
                 isStandard(call->getDirectCallee(),
                            {"emplace_back", "emplace_front", "push", "push_back", "push_front"})
             ? call->getArg(0)
             : nullptr;
}

class KeptPlanner : public PlanningVisitor {
public:
  KeptPlanner(const Plan& plan, PlanBuilder& builder) : PlanningVisitor(plan, builder) {
    llvm::DenseSet<const Expr*> fullExpressions;
    for (const Flow& flow : plan.flows.all) {
      if (!isGiven(flow))
        continue;
      given_[flow.expression] =
          isa<AbstractConditionalOperator, ExplicitCastExpr>(flow.expression) ||
          needsTemporary(sourceOf(plan, flow.expression).value_or(Source::Plain));
      if (given_[flow.expression] && fullExpressions.insert(flow.fullExpression).second)
        noteLasting(flow.fullExpression);
    }
  }

  bool VisitExpr(Expr* expression) override {
    if (const std::optional<Call> call = Call::of(expression))
      for (const Call::Argument& argument : call->arguments)
        if (argument.value && given_.contains(argument.value->IgnoreParenImpCasts()) &&
            mayMoveFrom(argument))
          keepArgument(*call, argument);
    // Nothing can take from the array behind a `std::initializer_list`.
    if (!expression->getType().isNull() && !expression->getType().isConstant(unit().context))
      for (const Expr* element : elementsOf(expression))
        keep(element, /*isByValue=*/false);
    return true;
  }

private:
  [[nodiscard]] bool isGiven(const Flow& flow) const {
    const VarDecl* variable = flow.demand.variable;
    const Use use = variable && variable->isInitCapture() ? variables().initialiserUse(variable)
                                                          : flow.demand.use;
    return !flow.inPattern && (use == Use::Owner || use == Use::HeldArgument);
  }

  /// What the last step of a full expression stores is still there when its temporaries end.
  void noteLasting(const Expr* value) {
    if (!value)
      return;
    value = value->IgnoreImplicit()->IgnoreParenCasts();
    lasting_.insert(value);
    noteLasting(appendedBy(value));
    for (const Expr* element : elementsOf(value))
      noteLasting(element);
  }

  [[nodiscard]] bool mayMoveFrom(const Call::Argument& argument) const {
    if (argument.type.isNull() || argument.type.getNonReferenceType().isConstQualified())
      return false;
    return !argument.parameter || argument.type->isReferenceType() ||
           variables().mayLetGoOfArgument(argument.parameter);
  }

  void keepArgument(const Call& call, const Call::Argument& argument) {
    const Expr* value = argument.value->IgnoreParenImpCasts();
    // The copy of a weak or unretained lvalue must not be forwarded as something to move from.
    if (argument.value->isLValue() && isForwarding(argument.parameter) &&
        unit().inDialect(call.callee->getLocation()) && !plan().flows.varietyOf(value).isRValue)
      builder().add(writtenRange(value), LendCopy{});
    else
      keep(value, /*isByValue=*/!argument.type->isReferenceType());
  }

  /// An argument that is passed by value counts as a temporary, wherever it came from.
  void keep(const Expr* value, bool isByValue) {
    value = value ? value->IgnoreParenImpCasts() : nullptr;
    const auto given = given_.find(value);
    if (given == given_.end() || !(given->second || isByValue) || lasting_.contains(value))
      return;
    // A moved slot that stays one would be taken for a temporary, and copied.
    if (const Variety variety = plan().flows.varietyOf(value);
        variety.isWantedAsSlot && variety.isMoved)
      builder().refuseMixed(value->getSourceRange());
    else
      builder().add(writtenRange(value), KeepTemporary{});
  }

  /// The values that become an owning type, and whether each may be a temporary.
  llvm::DenseMap<const Expr*, bool> given_;
  llvm::DenseSet<const Expr*> lasting_;
};

} // namespace

Planner plannerOfKeptTemporaries(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<KeptPlanner>(plan, builder);
}

} // namespace arc_rewrite
