// What a call wants of its receiver and its arguments.
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"
#include "plan/Demands.h"
#include "plan/LibraryArguments.h"
#include "plan/SlotArguments.h"

#include <clang/AST/ASTLambda.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool mayRunUserCode(const FunctionDecl* method) {
  return !isStandard(method) || method->getOverloadedOperator() == OO_Call;
}

/// `std::function` and its like pass an argument on by moving it, so the caller must hold it too.
bool isCallWrapper(const FunctionDecl* callee) {
  return callee && callee->getOverloadedOperator() == OO_Call && !callee->getPrimaryTemplate() &&
         !isLambdaCallOperator(callee);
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
  const Expr* skippable = skippableReceiver(unit(), expression);
  const bool isSkippable = skippable != nullptr;
  if (const auto* written = dyn_cast<CallExpr>(expression))
    expect(written->getCallee(), {.use = Use::Receiver, .followed = !isSkippable, .called = true});
  if (call->receiver) {
    expectHeld(
        call->receiver,
        {.use = receiverUse(expression, *call), .followed = !isSkippable, .risksLeak = risksLeak});
    // A field is destroyed with its object, which its own member function could drop.
    if (call->receiver->getType()->isRecordType() && mayRunUserCode(call->callee))
      expect(pointerToOwner(call->receiver), {.use = Use::Receiver, .followed = true});
  }
  // For a member with an explicit object parameter, which has no receiver.
  expect(skippable, {.use = Use::Receiver});
  for (const Call::Argument& argument : call->arguments)
    expectArgument(*call, argument, risksLeak);
  for (const Expr* slot : unpackedSlotsToCopy(unit(), *call))
    expect(slot, {.use = Use::HeldArgument});
}

/// Takes a pointer, or an object that is reached through one.
void DemandVisitor::expectHeld(const Expr* object, Demand demand) {
  if (object->getType()->isRecordType()) {
    object = operandOf(object, UO_Deref);
    demand.use = std::max(demand.use, Use::Argument);
  }
  expect(object, demand);
}

void DemandVisitor::expectArgument(const Call& call, const Call::Argument& argument,
                                   bool risksLeak) {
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
    demand.risksLeak = risksLeak;
    expect(value, demand);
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
    return {.use = Use::Argument};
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
    return {.use = Use::Argument};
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
