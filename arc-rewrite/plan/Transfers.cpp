// Turns flows into transfers.
#include "model/Managed.h"
#include "model/Syntax.h"
#include "plan/AwaitedChoices.h"
#include "plan/CallForms.h"
#include "plan/ForeignCalls.h"
#include "plan/Planners.h"
#include "plan/Reconcile.h"
#include "plan/Returns.h"
#include "plan/Sources.h"

#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether this is a global block that a static slot starts with. With no counting around it, the
/// compiler fills the slot before any code runs.
bool isConstantOfStatic(const Flow& flow) {
  if (flow.function || !isa<BlockExpr>(flow.expression) ||
      cast<BlockExpr>(flow.expression)->getBlockDecl()->hasCaptures())
    return false;
  if (flow.demand.role == Demand::Role::Initialiser)
    return !flow.demand.variable->getType()->getContainedAutoType();
  return flow.demand.use == Use::Owner && flow.fullExpression->getType()->isArrayType();
}

class TransferPlanner {
public:
  TransferPlanner(const Plan& plan, PlanBuilder& builder)
      : plan_(plan), unit_(plan.model.unit), builder_(builder), returns_(plan), choices_(plan) {}

  void run() {
    // A template as written only has to compile, so it yields to any of its instantiations.
    for (const bool inPattern : {false, true})
      for (const Flow& flow : plan_.flows.all)
        if (flow.inPattern == inPattern)
          note(flow);
    for (auto& [range, wanted] : wanted_)
      addReconciled(plan_, builder_, range, wanted);
  }

private:
  void note(const Flow& flow) {
    if (flow.expression->isImplicitCXXThis() || !isPlannable(flow))
      return;
    std::optional<Transfer> transfer = transferFor(flow);
    const auto range = transfer ? builder_.locate(writtenRange(flow.expression)) : std::nullopt;
    if (range && !(flow.inPattern && wanted_.contains(*range)))
      wanted_[*range].push_back(std::move(*transfer));
  }

  /// In a template as written, what is done with a value may not be known yet.
  static bool isPlannable(const Flow& flow) {
    return !flow.inPattern || !flow.expression->isTypeDependent() || flow.demand.called;
  }

  std::optional<Transfer> transferFor(const Flow& flow) {
    const Expr* expression = flow.expression;
    const std::optional<Source> source =
        choices_.isOwned(expression) ? Source::Owned : sourceOf(plan_, expression);
    if (!source) {
      unit_.reporter.refuse(expression->getSourceRange(),
                            Twine("cannot tell who owns the managed pointer that this kind of "
                                  "expression gives (") +
                                expression->getStmtClassName() +
                                "); write it in standard C++17, 20 or 23");
      return std::nullopt;
    }
    Transfer transfer{.source = *source, .use = useOf(flow, *source), .flows = {&flow}};
    // The pool that a mark was taken of may be gone when the coroutine resumes.
    if (*source == Source::Result && isCoroutine(flow.function) && suspends(expression))
      transfer.source = Source::Resumed;
    // A slot that is not read needs nothing, whatever its kind.
    if (expression->isGLValue() && (transfer.use == Use::Slot || transfer.use == Use::Discarded))
      transfer.source = Source::StrongSlot;
    if (transfer.use == Use::SlotCopy && isConsumed(dyn_cast<ParmVarDecl>(variableOf(expression))))
      transfer.source = Source::Owned;
    transfer.isBlock = expression->getType()->isBlockPointerType();
    transfer.requiresObject = flow.demand.followed && comesFromWeakSlot(unit_, expression);
    transfer.untags =
        flow.demand.followed && mayBeTagged(expression->getType()) && !isa<CXXThisExpr>(expression);
    transfer.referenceMayLast = flow.demand.referenceMayLast;
    transfer.isCalled = flow.demand.called && flow.demand.followed;
    transfer.risksLeak = flow.demand.risksLeak;
    transfer.generic = plan_.flows.varietyOf(expression).isUnmanaged;
    if (transfer.use >= Use::ReturnedOwned && returns_.hasCleanups(flow) &&
        allowsGuards(flow.function)) {
      transfer.waitsForExit = builder_.locate(prologueScope(flow.function)->getSourceRange());
      transfer.mayBeAbandoned = plan_.mayThrowOnExit(flow.function);
    }
    // A block on the stack ends with the expression that it is in.
    const bool canBeKept =
        needsTemporary(*source) || !(transfer.isBlock || flow.demand.endsWithCall);
    if (flow.loop && canBeKept)
      transfer.loop = builder_.locate(flow.loop);
    else if (flow.shelter && canBeKept)
      transfer.shelter = builder_.locate(flow.shelter->getSourceRange());
    return transfer;
  }

  Use useOf(const Flow& flow, Source source) {
    const Demand& demand = flow.demand;
    if (isConstantOfStatic(flow))
      return Use::Value;
    if (choices_.isBranch(flow.expression))
      return Use::Retained;
    if (demand.role == Demand::Role::Initialiser)
      return plan_.variables.initialiserUse(demand.variable);
    if (demand.use == Use::Returned && returns_.isHeldElsewhere(flow, source))
      return Use::Value;
    // Its own conversion could be mistaken for that of a moved argument.
    if (demand.use == Use::Operand && !demand.followed && flow.expression->isXValue())
      return Use::Value;
    if (demand.use != Use::Slot)
      return isForeignPointer(flow.expression->getType()) ? foreignUse(plan_, flow, source)
                                                          : demand.use;
    if (!isPlainStrong(plan_, flow.expression))
      return Use::Slot;
    if (demand.role == Demand::Role::Assigned) {
      if (isOutsidePrologueScope(unit_, flow.expression))
        unit_.reporter.refuse(flow.expression->getSourceRange(),
                              "a parameter does not own its value until the function's body "
                              "begins; assign to it there");
      return Use::Slot;
    }
    if (demand.role == Demand::Role::Moved)
      return Use::SlotCopy;
    return flow.inPattern && demand.role != Demand::Role::Copied ? Use::Slot : Use::HeldArgument;
  }

  const Plan& plan_;
  const Unit& unit_;
  PlanBuilder& builder_;
  Returns returns_;
  AwaitedChoices choices_;
  /// One for each instantiation.
  std::map<TokenRange, SmallVector<Transfer, 1>> wanted_;
};

} // namespace

void planTransfers(const Plan& plan, PlanBuilder& builder) { TransferPlanner(plan, builder).run(); }

} // namespace arc_rewrite
