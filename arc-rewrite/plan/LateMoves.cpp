#include "plan/LateMoves.h"

#include "model/Managed.h"
#include "model/Syntax.h"
#include "plan/LibraryArguments.h"
#include "plan/MovedSlots.h"
#include "plan/Planners.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The operands that C++ may evaluate after the argument.
SmallVector<const Expr*> rivalsOf(const Call& call, const Call::Argument& argument) {
  const OverloadedOperatorKind kind = call.callee ? call.callee->getOverloadedOperator() : OO_None;
  SmallVector<const Expr*> operands;
  if (kind != OO_None && call.receiver)
    operands.push_back(call.receiver);
  for (const Call::Argument& each : call.arguments)
    operands.push_back(each.value);
  if (llvm::is_contained({OO_Call, OO_Subscript, OO_LessLess, OO_GreaterGreater, OO_AmpAmp,
                          OO_PipePipe, OO_Comma, OO_ArrowStar},
                         kind))
    operands.erase(operands.begin());
  llvm::erase(operands, argument.value);
  return operands;
}

class LateMovePlanner : public PlanningVisitor {
public:
  LateMovePlanner(const Plan& plan, PlanBuilder& builder) : PlanningVisitor(plan, builder) {
    for (const Flow& flow : plan.flows.all)
      if (flow.expression->isXValue())
        fullExpressions_[flow.expression] = flow.fullExpression;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (const Expr* moved = inPattern() ? nullptr : moveThatWaitsForStore(unit(), operation))
      builder().add(moved->getSourceRange(), MoveLate::AtStore);
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    const std::optional<Call> call = inPattern() ? std::nullopt : Call::of(expression);
    if (!call)
      return true;
    for (const Call::Argument& argument : call->arguments) {
      const Expr* moved = movedSlotIn(unit(), argument.value);
      if (moved && moveWaitsForUse(plan().model, *call, argument))
        builder().add(moved->getSourceRange(), MoveLate::AtUse);
      else if (moved)
        delayOrRefuse(expression, *call, argument, moved);
    }
    return true;
  }

private:
  /// Those that could see the slot emptied, where a `shared_ptr` could still have its value.
  [[nodiscard]] SmallVector<const Expr*> operandsAtRisk(const Expr* expression, const Call& call,
                                                        const Call::Argument& argument) const {
    const bool isHandedOn = isOnlyHandedOn(plan().model, call, argument);
    const bool isTakenAtOnce = isHandedOn || argument.type.isNull() ||
                               !argument.type->isReferenceType() ||
                               isa<MaterializeTemporaryExpr>(argument.value);
    const auto* construction = dyn_cast<CXXConstructExpr>(expression);
    if (!construction || !construction->isListInitialization())
      return isTakenAtOnce ? rivalsOf(call, argument) : SmallVector<const Expr*>();
    // Arguments in braces are evaluated in order.
    const ArrayRef<Call::Argument> later(&argument + 1, call.arguments.end());
    SmallVector<const Expr*> operands;
    for (const Call::Argument& each : isHandedOn ? later : ArrayRef<Call::Argument>())
      operands.push_back(each.value);
    return operands;
  }

  /// The library would read such a reference before it had moved from a `shared_ptr`.
  [[nodiscard]] bool isAlsoReferredTo(const Call& call, const Call::Argument& argument,
                                      const Expr* slot) const {
    const auto refersToIt = [&](const Call::Argument& each) {
      return each.value->isLValue() && isSpelledAs(unit(), each.value, slot);
    };
    return llvm::any_of(call.arguments, refersToIt) && isOnlyHandedOn(plan().model, call, argument);
  }

  void delayOrRefuse(const Expr* expression, const Call& call, const Call::Argument& argument,
                     const Expr* moved) {
    const Expr* slot = slotBehind(moved);
    const VarDecl* variable = variableOf(slot);
    const SmallVector<const Expr*> rivals = operandsAtRisk(expression, call, argument);
    const auto namesIt = [&](const Expr* rival) { return names(rival, variable); };
    const auto readsIt = [&](const Expr* rival) { return surelyReads(unit(), rival, slot); };
    if (variable && llvm::any_of(rivals, namesIt) && mayBeEmptiedAtEnd(variable, expression, moved))
      builder().add(moved->getSourceRange(), MoveLate::AtEnd);
    else if (llvm::any_of(rivals, readsIt) || isAlsoReferredTo(call, argument, slot))
      unit().reporter.refuse(moved->getSourceRange(),
                             "this move could leave nil before another operand reads the same "
                             "slot; read it in an earlier statement");
  }

  /// A slot that is given its own value again could not be told from one that still has it.
  [[nodiscard]] bool mayBeEmptiedAtEnd(const VarDecl* variable, const Expr* call,
                                       const Expr* moved) const {
    const Expr* fullExpression = fullExpressions_.lookup(moved);
    return !variables().mayBeStoredToDuring(variable, fullExpression) &&
           !namesAfter(fullExpression, call, variable);
  }

  llvm::DenseMap<const Expr*, const Expr*> fullExpressions_;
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

bool moveWaitsForUse(const Model& model, const Call& call, const Call::Argument& argument) {
  const Expr* moved = movedSlotIn(model.unit, argument.value);
  const auto readsIt = [&](const Expr* rival) { return mayRead(rival, lastingSlotOf(moved)); };
  return moved && llvm::any_of(rivalsOf(call, argument), readsIt) &&
         acceptsStandIn(model, call, argument);
}

void planLateMoves(const Plan& plan, PlanBuilder& builder) { LateMovePlanner(plan, builder).run(); }

} // namespace arc_rewrite
