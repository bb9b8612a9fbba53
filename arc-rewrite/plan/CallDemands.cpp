// What a call wants of its receiver and its arguments.
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"
#include "plan/Demands.h"
#include "plan/LateMoves.h"
#include "plan/LibraryArguments.h"
#include "plan/SlotArguments.h"

#include <clang/AST/ASTLambda.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// `std::function` and its like pass an argument on by moving it, so the caller must hold it too.
bool isCallWrapper(const FunctionDecl* callee) {
  return callee && callee->getOverloadedOperator() == OO_Call && !callee->getPrimaryTemplate() &&
         !isLambdaCallOperator(callee);
}

/// The operand of a cast that gives another view of the same object, or null.
const Expr* sameObjectAs(const Unit& unit, const Expr* expression) {
  const auto* cast = dyn_cast<CastExpr>(expression);
  if (!cast || bridgeOf(unit.tokens, cast) != Keyword::None)
    return nullptr;
  // An unretained pointer may be printed after its object has died.
  if (cast->getCastKind() == CK_BitCast)
    return ownershipOf(unit, cast->getSubExpr()->IgnoreParenImpCasts()) == Ownership::Unretained
               ? nullptr
               : cast->getSubExpr();
  return llvm::is_contained(
             {CK_NoOp, CK_DerivedToBase, CK_UncheckedDerivedToBase, CK_BaseToDerived, CK_Dynamic},
             cast->getCastKind())
             ? cast->getSubExpr()
             : nullptr;
}

/// The array that the expression is an element of, or null.
const Expr* arrayOf(const Expr* expression) {
  const auto* element = dyn_cast<ArraySubscriptExpr>(expression);
  const Expr* base = element ? element->getBase()->IgnoreParenImpCasts() : nullptr;
  return base && base->getType()->isArrayType() ? base : nullptr;
}

Use argumentUse(Passing passing) {
  switch (passing) {
  case Passing::Unowned:
    return Use::Argument;
  case Passing::Owned:
    return Use::Consumed;
  case Passing::Held:
    return Use::HeldArgument;
  }
  llvm_unreachable("unknown convention");
}

Use receiverUse(const Expr* expression, const Call& call) {
  if (consumesThis(call.callee))
    return Use::Consumed;
  // An owning type has no `->*`.
  const auto* written = dyn_cast<CXXMemberCallExpr>(expression);
  return written && !written->getMethodDecl() ? Use::Argument : Use::Receiver;
}

} // namespace

bool DemandVisitor::VisitCallExpr(CallExpr* call) {
  expectCall(call);
  return true;
}

bool DemandVisitor::VisitCXXConstructExpr(CXXConstructExpr* construction) {
  expectCall(construction);
  return true;
}

void DemandVisitor::expectCall(const Expr* expression) {
  const std::optional<Call> call = Call::of(expression);
  if (!call)
    return;
  const bool risksLeak = !argumentsThatRiskLeak(unit(), *call).empty();
  const bool releases = mayRelease(*call);
  const Expr* skippable = skippableReceiver(unit(), expression);
  const bool isSkippable = skippable != nullptr;
  if (const auto* written = dyn_cast<CallExpr>(expression))
    expect(written->getCallee(), {.use = Use::Receiver, .followed = !isSkippable, .called = true});
  if (call->receiver) {
    expectHeld(
        call->receiver,
        {.use = receiverUse(expression, *call), .followed = !isSkippable, .risksLeak = risksLeak});
    if (call->receiver->getType()->isRecordType())
      holdOwnerOfReceiver(*call, releases);
  }
  // For a member with an explicit object parameter, which has no receiver.
  expect(skippable, {.use = Use::Receiver});
  for (const auto [index, argument] : llvm::enumerate(call->arguments)) {
    if (releases)
      holdOwnerOfArgument(*call, argument.object());
    expectArgument(*call, argument, {expression, index, risksLeak});
  }
  for (const Expr* slot : unpackedSlotsToCopy(unit(), *call))
    expect(slot, {.use = Use::HeldArgument});
}

/// A field is destroyed with its object, which its own member function could drop.
void DemandVisitor::holdOwnerOfReceiver(const Call& call, bool releases) {
  const auto acts = [&](const Call::Argument& each) {
    return each.value->HasSideEffects(unit().context);
  };
  if (!releases && llvm::none_of(call.arguments, acts))
    return;
  if (!isStandard(call.callee) || call.callee->getOverloadedOperator() == OO_Call)
    expect(pointerToOwner(call.receiver), {.use = Use::Receiver, .followed = true});
  holdOwner(call.receiver, /*throughFields=*/true);
}

/// The user's own `Node*&` is a reference like any other, and keeps nothing alive.
void DemandVisitor::holdOwnerOfArgument(const Call& call, const Expr* value) {
  if (value && !value->getType().isNull() && value->isGLValue() && !operandOf(value, UO_Deref) &&
      (isStandard(call.callee) || !isManagedPointer(value->getType())))
    holdOwner(value, /*throughFields=*/true);
}

/// Takes a pointer, or an object that is reached through one.
void DemandVisitor::expectHeld(const Expr* object, Demand demand) {
  if (object->getType()->isRecordType()) {
    demand.use = std::max(demand.use, Use::Argument);
    expect(operandOf(object, UO_Deref), demand);
    holdOwner(object, /*throughFields=*/false);
  } else {
    expect(object, demand);
    holdPointee(object);
  }
}

/// Holds the object that a pointer leads into, whatever it has been cast to.
void DemandVisitor::holdPointee(const Expr* pointer, Demand demand) {
  if (isManagedPointer(pointer->getType())) {
    if (isNativeClass(pointer->getType()->getPointeeType()) &&
        !isa<CXXThisExpr>(pointer->IgnoreParenImpCasts()))
      expect(pointer, demand);
  } else if (const auto* choice = dyn_cast<ConditionalOperator>(pointer->IgnoreParens())) {
    holdPointee(choice->getTrueExpr());
    holdPointee(choice->getFalseExpr());
  } else if (const Expr* operand = sameObjectAs(unit(), pointer->IgnoreParens())) {
    holdPointee(operand);
  }
}

/// The same for the object that an lvalue is, or if asked, is a field of.
void DemandVisitor::holdOwner(const Expr* part, bool throughFields) {
  part = part->IgnoreParens();
  const Demand followed{.use = Use::Argument,
                        .followed = true,
                        .referenceMayLast = true,
                        .endsWithCall = throughFields};
  const auto* member = throughFields ? dyn_cast<MemberExpr>(part) : nullptr;
  if (const auto* choice = dyn_cast<ConditionalOperator>(part); choice && part->isGLValue()) {
    holdOwner(choice->getTrueExpr(), throughFields);
    holdOwner(choice->getFalseExpr(), throughFields);
  } else if (const Expr* operand = sameObjectAs(unit(), part)) {
    holdOwner(operand, throughFields);
  } else if (const Expr* array = throughFields ? arrayOf(part) : nullptr) {
    holdOwner(array, throughFields);
  } else if (member && isa<FieldDecl>(member->getMemberDecl())) {
    if (member->isArrow())
      holdPointee(member->getBase(), followed);
    else
      holdOwner(member->getBase(), throughFields);
  } else if (const Expr* pointer = part->isGLValue() ? operandOf(part, UO_Deref) : nullptr) {
    holdPointee(pointer, followed);
  }
}

void DemandVisitor::expectArgument(const Call& call, const Call::Argument& argument,
                                   const Passage& passage) {
  const Expr* value = argument.object();
  if (!value || value->getType().isNull())
    return;
  if (isWrittenBack(unit(), call, argument)) {
    if (const Expr* slot = operandOf(value, UO_AddrOf)) {
      expect(slot, {.use = Use::Slot, .role = Demand::Role::WrittenBack});
      expect(pointerToOwner(slot), {.use = Use::Receiver, .followed = true});
    }
  } else if (value->getType()->isRecordType()) {
    expectHeld(value, {.use = Use::Receiver, .followed = true});
  } else {
    Demand demand = demandOfArgument(call, argument);
    demand.call = passage.call;
    demand.argument = passage.index;
    demand.risksLeak = passage.risksLeak;
    expect(value, demand);
    if (demand.use == Use::Argument && value->isPRValue() && !isStandard(call.callee))
      holdPointee(value);
  }
}

Demand DemandVisitor::demandOfArgument(const Call& call, const Call::Argument& argument) const {
  if (onlyInspectsPointer(call.callee) || argument.role == Role::Unheld ||
      argument.role == Role::Frees)
    return {.use = Use::Value};
  if (argument.role == Role::Consumes)
    return {.use = Use::Consumed};
  if (argument.type.isNull()) {
    // An unretained pointer may be printed after its object has died.
    const Ownership ownership = ownershipOf(unit(), argument.value->IgnoreParenImpCasts());
    return {.use = ownership == Ownership::Unretained ? Use::Value : Use::Argument};
  }
  if (isLent(call, argument) || (isCallWrapper(call.callee) && !argument.type->isReferenceType() &&
                                 !isConsumed(argument.parameter)))
    return {.use = Use::Argument, .couldBeTaken = true};
  if (argument.type->isReferenceType() && isManagedPointer(argument.value->getType()))
    return demandOfReference(call, argument);
  if (argument.parameter && isManagedPointer(argument.type) &&
      ownershipOf(unit(), argument.parameter) == Ownership::Unretained)
    return {.use = Use::Value};
  return {.use = argumentUse(model_.conventions.parameter(argument.parameter)),
          .variable = argument.parameter};
}

Demand DemandVisitor::demandOfReference(const Call& call, const Call::Argument& argument) const {
  if (isOnlyHandedOn(model_, call, argument))
    return {.use = Use::Argument,
            .role = canMoveAtUse(model_, call, argument) ? Demand::Role::MovedAtUse
                                                         : Demand::Role::HandedOn,
            .couldBeTaken = true};
  // Where `T* const&` is not rewritten, it binds to a plain pointer.
  if (argument.parameter && !unit().inDialect(argument.parameter->getLocation())) {
    const QualType referee = patternOf(argument.parameter)->getType()->getPointeeType();
    if (!referee.isNull() && referee->isPointerType() && referee.isConstQualified())
      return {.use = Use::Argument};
  }
  if (isa<MaterializeTemporaryExpr>(argument.value->IgnoreParenImpCasts()) ||
      isa<MaterializeTemporaryExpr>(argument.value))
    return {.use = Use::HeldArgument};
  if (passesSlotOn(call.callee))
    return {.use = Use::Slot, .role = Demand::Role::Moved};
  if (!argument.type->getPointeeType().isConstQualified() && !isForwarding(argument.parameter))
    return {.use = Use::Slot};

  if (isOrdinaryStrongSlot(unit(), argument.value))
    return {.use = Use::Slot,
            .role = onlyCopiesArguments(call.callee) ? Demand::Role::Copied : Demand::Role::None};
  return {.use = slotArguments_.bindsToStrongCopy(call, argument) ? Use::HeldArgument : Use::Slot};
}

} // namespace arc_rewrite
