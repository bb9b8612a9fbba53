#include "plan/LateMoves.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "model/Syntax.h"
#include "plan/LibraryArguments.h"
#include "plan/MoveNeighbours.h"
#include "plan/MovedSlots.h"
#include "plan/Planners.h"
#include "plan/Sources.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// A field of the old value would be gone when the new one came to take from it.
bool destroysBeforeConstructing(const FunctionDecl* callee) {
  const auto* method = dyn_cast<CXXMethodDecl>(callee);
  return method && !isa<CXXConstructorDecl>(method) &&
         isStandard(method->getParent(), {"optional", "variant", "any", "expected"});
}

/// Whether a moved slot that is used so gives up its reference before the next operand runs.
bool emptiesSlot(const Demand& demand) {
  return demand.role == Demand::Role::MovedAtStore ||
         (!demand.leavesSource && demand.use != Use::Slot);
}

/// If the operand is such a lambda, its body runs after all the other operands.
bool isLambdaThatRefersTo(const Stmt* operand, const VarDecl* variable) {
  const auto* lambda = dyn_cast<LambdaExpr>(cast<Expr>(operand)->IgnoreUnlessSpelledInSource());
  return lambda && llvm::any_of(lambda->captures(), [&](const LambdaCapture& capture) {
           return capture.getCaptureKind() == LCK_ByRef && capture.getCapturedVar() == variable;
         });
}

bool isSelfMove(const Unit& unit, const Expr* moved, const ParentMap& parents) {
  const auto* store = dyn_cast_or_null<BinaryOperator>(parents.getParentIgnoreParenCasts(moved));
  return store && store->getOpcode() == BO_Assign &&
         isSpelledAs(unit, store->getLHS(), slotBehind(moved));
}

class LateMovePlanner {
public:
  LateMovePlanner(const Plan& plan, PlanBuilder& builder)
      : plan_(plan), unit_(plan.model.unit), builder_(builder) {}

  void run() {
    for (const Flow& flow : plan_.flows.all) {
      if (flow.inPattern || !flow.expression->isXValue())
        continue;
      if (flow.demand.role == Demand::Role::MovedAtUse)
        builder_.add(flow.expression->getSourceRange(), MoveLate::AtUse);
      else if (emptiesSlot(flow.demand) && movedSlotIn(unit_, flow.expression))
        delayOrRefuse(flow);
    }
  }

private:
  void delayOrRefuse(const Flow& move) {
    const Expr* slot = slotBehind(move.expression);
    auto* whole = const_cast<Expr*>(move.fullExpression);
    const ParentMap& parents = parents_.try_emplace(whole, whole).first->second;
    // A plain variable's stand-in already leaves it until the end.
    if (isPlainStrong(plan_, slot) || isSelfMove(unit_, move.expression, parents))
      return;
    const MoveNeighbours neighbours = neighboursOf(move, parents);
    const auto isIt = [&](const Expr* reference) { return isSpelledAs(unit_, reference, slot); };
    const auto readsIt = [&](const Stmt* code) { return surelyReads(unit_, code, slot); };
    if (waitsUntilEnd(move, neighbours))
      builder_.add(move.expression->getSourceRange(), MoveLate::AtEnd);
    else if (llvm::any_of(neighbours.references, isIt) || llvm::any_of(neighbours.rivals, readsIt))
      unit_.reporter.refuse(move.expression->getSourceRange(),
                            "this move could leave nil before another operand reads the same "
                            "slot; read it in an earlier statement");
  }

  [[nodiscard]] bool waitsUntilEnd(const Flow& move, const MoveNeighbours& neighbours) const {
    const VarDecl* variable = variableOf(slotBehind(move.expression));
    // A slot that is given its own value again could not be told from one that still has it.
    if (!variable || move.demand.role == Demand::Role::MovedAtStore ||
        plan_.flows.varietyOf(move.expression).isWantedAsSlot ||
        plan_.variables.mayBeStoredToDuring(variable, move.fullExpression))
      return false;
    const auto namesIt = [&](const Stmt* code) { return names(code, variable); };
    const auto wouldBeMisled = [&](const Stmt* rival) {
      // In a shelter, the end is that of the shelter.
      const bool isPastEnd =
          move.shelter && !anyPart(move.shelter, [&](const Stmt* part) { return part == rival; });
      return isLambdaThatRefersTo(rival, variable) || (isPastEnd && namesIt(rival));
    };
    return llvm::any_of(neighbours.rivals, namesIt) &&
           llvm::none_of(neighbours.rivals, wouldBeMisled) &&
           llvm::none_of(neighbours.followers, namesIt);
  }

  const Plan& plan_;
  const Unit& unit_;
  PlanBuilder& builder_;
  std::map<const Expr*, ParentMap> parents_;
};

} // namespace

const Expr* moveThatWaitsForStore(const Unit& unit, const BinaryOperator* assignment) {
  const Expr* slot = assignment->getLHS()->IgnoreParens();
  const Expr* moved = assignment->getOpcode() == BO_Assign && isManagedPointer(slot->getType())
                          ? movedSlotIn(unit, assignment->getRHS())
                          : nullptr;
  if (!moved || ownershipOf(unit, slot) != Ownership::Strong)
    return nullptr;
  const ValueDecl* source = lastingSlotOf(moved);
  const auto mayReadIt = [&](const Stmt* part) {
    return (source && isa<CallExpr>(part)) || (part != slot && mayBeSameSlot(part, source));
  };
  return anyPart(slot, mayReadIt) ? moved : nullptr;
}

bool canMoveAtUse(const Model& model, const Call& call, const Call::Argument& argument) {
  const Expr* moved = movedSlotIn(model.unit, argument.value);
  const auto readsIt = [&](const Stmt* rival) { return mayRead(rival, lastingSlotOf(moved)); };
  return moved && !isa<ConditionalOperator>(moved) &&
         llvm::any_of(rivalsOf(call, argument.value), readsIt) &&
         (variableOf(slotBehind(moved)) || !destroysBeforeConstructing(call.callee)) &&
         acceptsStandIn(model, call, argument);
}

void settleMovesAtUse(MutableArrayRef<Flow> flows) {
  const auto couldWait = [](const Flow& flow) {
    return flow.demand.role == Demand::Role::MovedAtUse;
  };
  llvm::DenseSet<SourceRange> mustNotWait;
  for (const Flow& flow : flows)
    if (flow.expression->isXValue() && !flow.inPattern && !couldWait(flow))
      mustNotWait.insert(flow.expression->getSourceRange());
  for (Flow& flow : llvm::make_filter_range(flows, couldWait))
    if (mustNotWait.contains(flow.expression->getSourceRange()))
      flow.demand.role = Demand::Role::HandedOn;
    else
      flow.demand.use = Use::Slot;
}

void planLateMoves(const Plan& plan, PlanBuilder& builder) { LateMovePlanner(plan, builder).run(); }

} // namespace arc_rewrite
