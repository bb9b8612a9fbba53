#include "plan/LateMoves.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "plan/LibraryArguments.h"
#include "plan/Planners.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

const Expr* movedSlotIn(const Unit& unit, const Expr* value) {
  value = value->IgnoreParenImpCasts();
  return value->isXValue() && isManagedPointer(value->getType()) &&
                 isa<CallExpr, ExplicitCastExpr, ConditionalOperator>(value) &&
                 !value->getType().isConstQualified() &&
                 ownershipOf(unit, value) == Ownership::Strong
             ? value
             : nullptr;
}

/// The variable or field that is moved, if no call can take its storage away. Otherwise null.
const ValueDecl* lastingSlotOf(const Expr* moved) {
  const auto* call = dyn_cast<CallExpr>(moved);
  const Expr* slot =
      (call && passesSlotOn(call->getDirectCallee()) ? call->getArg(0) : moved)->IgnoreParenCasts();
  const auto* member = dyn_cast<MemberExpr>(slot);
  if (!member)
    return isa<DeclRefExpr>(slot) ? cast<DeclRefExpr>(slot)->getDecl() : nullptr;
  return isa<CXXThisExpr, DeclRefExpr>(member->getBase()->IgnoreParenImpCasts())
             ? member->getMemberDecl()
             : nullptr;
}

const ValueDecl* declarationNamedBy(const Stmt* part) {
  if (const auto* member = dyn_cast<MemberExpr>(part))
    return member->getMemberDecl();
  return isa<DeclRefExpr>(part) ? cast<DeclRefExpr>(part)->getDecl() : nullptr;
}

/// Whether the part is a slot that could be the moved one.
bool mayBeSameSlot(const Expr* part, const ValueDecl* moved) {
  if (!part->isGLValue() || !isManagedPointer(part->getType()))
    return false;
  const ValueDecl* named = declarationNamedBy(part->IgnoreParenImpCasts());
  return !named || !moved || named == moved || named->getType()->isReferenceType() ||
         moved->getType()->isReferenceType();
}

class LateMovePlanner : public PlanningVisitor {
public:
  LateMovePlanner(const Plan& plan, PlanBuilder& builder) : PlanningVisitor(plan, builder) {
    for (const Flow& flow : plan.flows.all) {
      if (flow.expression->isXValue())
        fullExpressions_[flow.expression] = flow.fullExpression;
      const VarDecl* variable = variableOf(flow.expression);
      const Demand::Role role = flow.demand.role;
      if (!variable || flow.demand.use != Use::Slot || role == Demand::Role::Moved ||
          role == Demand::Role::Copied)
        continue;
      const bool isInLine = role != Demand::Role::None && !flow.isNested &&
                            flow.function == cast<Decl>(variable->getDeclContext());
      stores_.insert({variable, isInLine ? flow.fullExpression : nullptr});
    }
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (const Expr* moved = inPattern() ? nullptr : moveThatWaitsForStore(unit(), operation))
      builder().add(moved->getSourceRange(), MoveLate::AtStore);
    return true;
  }

  /// Arguments are evaluated in any order, except in braces.
  bool VisitExpr(Expr* expression) override {
    const std::optional<Call> call = inPattern() ? std::nullopt : Call::of(expression);
    const auto* construction = dyn_cast<CXXConstructExpr>(expression);
    if (!call || (construction && construction->isListInitialization()))
      return true;
    for (const Call::Argument& argument : call->arguments)
      if (const Expr* moved = movedSlotIn(unit(), argument.value);
          moved && isTakenAtOnce(*call, argument) && isNamedBySibling(*call, argument, moved) &&
          staysAsItIs(moved))
        builder().add(moved->getSourceRange(), MoveLate::AtEnd);
    return true;
  }

private:
  [[nodiscard]] bool isTakenAtOnce(const Call& call, const Call::Argument& argument) const {
    return argument.type.isNull() || !argument.type->isReferenceType() ||
           isa<MaterializeTemporaryExpr>(argument.value) ||
           isOnlyHandedOn(plan().model, call, argument);
  }

  /// A slot that is given its own value again could not be told from one that still has it.
  [[nodiscard]] bool staysAsItIs(const Expr* moved) const {
    const auto* variable = dyn_cast_or_null<VarDecl>(lastingSlotOf(moved));
    return variable && variable->hasLocalStorage() && !variable->getType()->isReferenceType() &&
           !stores_.contains({variable, nullptr}) &&
           !stores_.contains({variable, fullExpressions_.lookup(moved)});
  }

  static bool isNamedBySibling(const Call& call, const Call::Argument& argument,
                               const Expr* moved) {
    const ValueDecl* slot = lastingSlotOf(moved);
    const auto names = [&](const Stmt* part) { return declarationNamedBy(part) == slot; };
    const auto isSibling = [&](const Call::Argument& each) {
      return &each != &argument && anyPart(each.value, names);
    };
    // The left of an overloaded assignment is evaluated last.
    const bool isOperator = call.callee && call.callee->isOverloadedOperator();
    return slot && (llvm::any_of(call.arguments, isSibling) ||
                    (isOperator && anyPart(call.receiver, names)));
  }

  llvm::DenseMap<const Expr*, const Expr*> fullExpressions_;
  /// Each variable with a full expression that stores to it, or null if any could.
  llvm::DenseSet<std::pair<const VarDecl*, const Expr*>> stores_;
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
  const auto mayRead = [&](const Stmt* part) {
    return (source && isa<CallExpr>(part)) ||
           (part != slot && isa<Expr>(part) && mayBeSameSlot(cast<Expr>(part), source));
  };
  return anyPart(slot, mayRead) ? moved : nullptr;
}

void planLateMoves(const Plan& plan, PlanBuilder& builder) { LateMovePlanner(plan, builder).run(); }

} // namespace arc_rewrite
