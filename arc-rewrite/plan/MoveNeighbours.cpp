#include "plan/MoveNeighbours.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The parts that run after this one, if they run in the order that they are written in.
Operands partsAfter(const Stmt* whole, const Stmt* part) {
  const auto* choice = dyn_cast<ConditionalOperator>(whole);
  if (isa<CoroutineSuspendExpr>(whole) || (choice && part != choice->getCond()))
    return {};
  const auto children = whole->children();
  const auto found = llvm::find(children, part);
  return found == children.end() ? Operands() : Operands(std::next(found), children.end());
}

/// The other operand of a built-in operator that has no order.
Operands rivalsInOperation(const Stmt* whole, const Stmt* part) {
  const auto* operation = dyn_cast<BinaryOperator>(whole);
  if (!operation || !(operation->isMultiplicativeOp() || operation->isAdditiveOp() ||
                      operation->isBitwiseOp() || operation->isComparisonOp()))
    return {};
  return {part == operation->getLHS() ? operation->getRHS() : operation->getLHS()};
}

class NeighbourSorter {
public:
  explicit NeighbourSorter(const Flow& move) : move_(move) {}

  /// Adds the siblings of a part that has the move in it.
  void add(const Stmt* whole, const Stmt* part) {
    const auto* expression = dyn_cast<Expr>(whole);
    const std::optional<Call> call = expression ? Call::of(expression) : std::nullopt;
    const Operands rivals =
        call ? rivalsIn(expression, *call, part) : rivalsInOperation(whole, part);
    found_.rivals.append(rivals);
    if (rivals.empty())
      found_.followers.append(partsAfter(whole, part));
    if (call && isHandedOn(part))
      for (const Call::Argument& each : call->arguments)
        if (each.value->isLValue())
          found_.references.push_back(each.value);
  }

  MoveNeighbours take() { return std::move(found_); }

private:
  [[nodiscard]] Operands rivalsIn(const Expr* whole, const Call& call, const Stmt* part) const {
    if (const auto* braces = dyn_cast<CXXConstructExpr>(whole);
        braces && braces->isListInitialization())
      return isHandedOn(part) ? partsAfter(whole, part) : Operands();
    // The right side of an assignment runs first, and only the store itself can wait.
    const auto* operation = dyn_cast<CXXOperatorCallExpr>(whole);
    return operation && operation->isAssignmentOp() && !isOnlyConverted(part)
               ? Operands()
               : rivalsOf(call, part);
  }

  [[nodiscard]] bool isOnlyConverted(const Stmt* part) const {
    return cast<Expr>(part)->IgnoreUnlessSpelledInSource() == move_.expression;
  }

  [[nodiscard]] bool isHandedOn(const Stmt* part) const {
    return move_.demand.role == Demand::Role::HandedOn &&
           cast<Expr>(part)->IgnoreParenImpCasts() == move_.expression;
  }

  const Flow& move_;
  MoveNeighbours found_;
};

} // namespace

Operands rivalsOf(const Call& call, const Stmt* operand) {
  const OverloadedOperatorKind kind = call.callee ? call.callee->getOverloadedOperator() : OO_None;
  Operands operands;
  if (kind != OO_None && call.receiver)
    operands.push_back(call.receiver);
  for (const Call::Argument& each : call.arguments)
    operands.push_back(each.value);
  if (llvm::is_contained({OO_Call, OO_Subscript, OO_LessLess, OO_GreaterGreater, OO_AmpAmp,
                          OO_PipePipe, OO_Comma, OO_ArrowStar},
                         kind))
    operands.erase(operands.begin());
  if (!llvm::is_contained(operands, operand))
    return {};
  llvm::erase(operands, operand);
  return operands;
}

MoveNeighbours neighboursOf(const Flow& move, const ParentMap& parents) {
  NeighbourSorter sorter(move);
  for (const Stmt* part = move.expression; parents.hasParent(part); part = parents.getParent(part))
    sorter.add(parents.getParent(part), part);
  return sorter.take();
}

} // namespace arc_rewrite
