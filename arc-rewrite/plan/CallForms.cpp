#include "plan/CallForms.h"

#include "model/ForeignCasts.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Ownership.h"
#include "model/Syntax.h"

#include <clang/Sema/Sema.h>
#include <llvm/ADT/SmallVectorExtras.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isWeakSlot(const Unit& unit, const Expr* expression) {
  return expression->isGLValue() && isManagedPointer(expression->getType()) &&
         ownershipOf(unit, expression) == Ownership::Weak;
}

/// Clang takes any C function for one that may throw, but a counted library's do not.
bool mayThrow(const Unit& unit, const Expr* argument) {
  const auto* call = dyn_cast<CallExpr>(beneathCasts(unit, argument));
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  if (!callee || !callee->isInExternCContext() || !conventionOn(callee) ||
      !isFromLibrary(unit, callee))
    return unit.sema.canThrow(argument) != CT_Cannot;
  return llvm::any_of(call->arguments(), [&](const Expr* each) { return mayThrow(unit, each); });
}

/// `at`, `find` and the other members that serve a const object too.
bool hasConstOverload(const CXXMethodDecl* method) {
  return llvm::any_of(method->getParent()->lookup(method->getDeclName()), [](NamedDecl* each) {
    const auto* overload = dyn_cast_or_null<CXXMethodDecl>(each->getAsFunction());
    return overload && overload->isConst() && overload->getOverloadedOperator() != OO_Call;
  });
}

} // namespace

bool comesFromWeakSlot(const Unit& unit, const Expr* expression) {
  expression = expression->IgnoreParenCasts();
  if (const auto* choice = dyn_cast<ConditionalOperator>(expression))
    return comesFromWeakSlot(unit, choice->getTrueExpr()) ||
           comesFromWeakSlot(unit, choice->getFalseExpr());
  return isWeakSlot(unit, expression);
}

bool isImpliedConversion(const Expr* expression) {
  const auto* call = dyn_cast<CXXMemberCallExpr>(expression);
  return call && isa_and_nonnull<CXXConversionDecl>(call->getDirectCallee()) &&
         call->getSourceRange() == call->getImplicitObjectArgument()->getSourceRange();
}

const Expr* weakReceiver(const Unit& unit, const CallExpr* call) {
  const Expr* receiver = call->getCallee()->IgnoreParens();
  if (const auto* member = dyn_cast<MemberExpr>(receiver); member && member->isArrow())
    receiver = member->getBase();
  else if (const Expr* pointer =
               call->usesMemberSyntax() ? operandOf(call->getArg(0), UO_Deref) : nullptr)
    receiver = pointer;
  return isWeakSlot(unit, receiver->IgnoreParenImpCasts()) ? receiver : nullptr;
}

const Expr* skippableReceiver(const Unit& unit, const Expr* call) {
  const auto* written = dyn_cast<CallExpr>(call);
  return written && written->getType()->isVoidType() ? weakReceiver(unit, written) : nullptr;
}

bool mayRelease(const Call& call) {
  if (!isStandard(call.callee))
    return true;
  if (const auto* method = dyn_cast<CXXMethodDecl>(call.callee))
    return !isa<CXXConstructorDecl>(method) && !hasConstOverload(method);
  return !passesSlotOn(call.callee) && !isStandard(call.callee, {"exchange", "swap"}) &&
         llvm::any_of(call.arguments, [](const Call::Argument& each) {
           return involvesManagedPointer(each.value->getType());
         });
}

bool holdsArguments(const Expr* expression) {
  const auto isHeld = [](const Expr* value) {
    return value && !value->isImplicitCXXThis() &&
           (isManagedPointer(value->IgnoreImpCasts()->getType()) ||
            isManagedClass(value->getType()));
  };
  const std::optional<Call> call = Call::of(expression);
  return call && (isHeld(call->receiver) ||
                  llvm::any_of(call->arguments,
                               [&](const Call::Argument& each) { return isHeld(each.value); }));
}

bool makesManagedTemporary(const Unit& unit, const Expr* expression) {
  if (holdsArguments(expression))
    return true;
  if (expression->getType().isNull() || !isManagedPointer(expression->getType()))
    return false;
  return expression->isPRValue() ? isa<CallExpr, CXXNewExpr, CStyleCastExpr>(expression)
                                 : comesFromWeakSlot(unit, expression);
}

const CallExpr* explicitConversionIn(const Expr* cast) {
  const auto* written = dyn_cast<ExplicitCastExpr>(cast);
  const auto* conversion =
      written ? dyn_cast_or_null<CXXConversionDecl>(written->getConversionFunction()) : nullptr;
  if (!conversion || !conversion->isExplicit() || !isManagedPointer(conversion->getReturnType()))
    return nullptr;
  return dyn_cast<CallExpr>(written->getSubExpr()->IgnoreImplicit());
}

bool isLent(const Call& call, const Call::Argument& argument) {
  return argument.parameter && argument.type->isBlockPointerType() &&
         onlyCallsArguments(call.callee) && &argument == &call.arguments.back();
}

std::optional<unsigned> countArgumentsAmong(ArrayRef<const Expr*> variants,
                                            const llvm::DenseSet<SourceRange>& texts) {
  const auto isAmong = [&](const Call::Argument& each) {
    return texts.contains(each.value->getSourceRange()) ||
           texts.contains(each.value->IgnoreUnlessSpelledInSource()->getSourceRange());
  };
  const auto counts = llvm::map_to_vector(variants, [&](const Expr* variant) {
    const std::optional<Call> call = Call::of(variant);
    return call ? static_cast<unsigned>(llvm::count_if(call->arguments, isAmong)) : 0U;
  });
  return llvm::all_equal(counts) ? std::optional(counts.front()) : std::nullopt;
}

bool isWrittenBack(const Unit& unit, const Call& call, const Call::Argument& argument) {
  // A slot that counts nothing can take a borrowed pointer directly.
  if (argument.role != Role::Unstated)
    return isOwnedOut(argument.role) ||
           (isOut(argument.role) && isCounted(ownershipOf(unit, argument.object())));
  if (argument.type.isNull() || !argument.type->isPointerType() ||
      !isManagedPointer(argument.type->getPointeeType()))
    return false;
  const Expr* value = argument.value->IgnoreParenImpCasts();
  if (isa<CXXDefaultArgExpr>(value) || !value->getType()->isPointerType() ||
      ownershipOf(unit, value) == Ownership::Autoreleasing)
    return false;
  if (const auto* method = dyn_cast_or_null<CXXMethodDecl>(call.callee);
      method && isStandard(method->getParent(), {"function"}))
    return operandOf(value, UO_AddrOf) != nullptr;
  return (argument.parameter ? ownershipOf(unit, argument.parameter)
                             : parameterOwnership(argument.type)) == Ownership::Autoreleasing;
}

bool refuseIfItSuspends(const Unit& unit, const Expr* call, StringRef trait) {
  if (!suspends(call))
    return false;
  unit.reporter.refuse(call->getSourceRange(),
                       "cannot suspend among the arguments of a call that " + trait +
                           "; put the 'co_await' in a statement of its own");
  return true;
}

SmallVector<const Expr*, 2> argumentsThatRiskLeak(const Unit& unit, const Call& call) {
  const auto consumed = [](const Call::Argument& argument) { return argument.isConsumed(); };
  SmallVector<const Expr*, 2> risky;
  if (!consumesThis(call.callee) && llvm::none_of(call.arguments, consumed))
    return risky;
  // One consumed argument is no risk to itself.
  const bool isAlone = !consumesThis(call.callee) && llvm::count_if(call.arguments, consumed) == 1;
  for (const Call::Argument& argument : call.arguments) {
    const Expr* written = argument.value->IgnoreUnlessSpelledInSource();
    if (!(isAlone && consumed(argument)) && !isBracedList(written) &&
        !isa<CXXDefaultArgExpr>(written) && mayThrow(unit, written))
      risky.push_back(isComma(written) ? argument.value : written);
  }
  return risky;
}

} // namespace arc_rewrite
