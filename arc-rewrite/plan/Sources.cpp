#include "plan/Sources.h"

#include "model/ForeignCasts.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isPlainVariable(const Plan& plan, const Expr* lvalue) {
  const auto* reference = dyn_cast<DeclRefExpr>(lvalue);
  const VarDecl* variable = variableOf(lvalue);
  // A closure's copy of a plain variable has an owning type.
  if (!reference || !variable ||
      (reference->refersToEnclosingVariableOrCapture() && !variable->isConstexpr()))
    return false;
  const Storage storage = plan.variables.storageOf(variable);
  if (storage == Storage::Shadowed)
    return isOutsidePrologueScope(plan.model.unit, lvalue) &&
           plan.model.conventions.parameter(cast<ParmVarDecl>(variable)) != Passing::Held;
  return storage != Storage::Owning;
}

bool isAtomicProperty(const Unit& unit, const Expr* lvalue) {
  if (const auto* assignment = dyn_cast<BinaryOperator>(lvalue))
    lvalue = assignment->getLHS();
  const auto property = propertyOf(unit, lvalue);
  return property && property->atomic;
}

Source sourceOfSlot(const Plan& plan, const Expr* lvalue) {
  const Unit& unit = plan.model.unit;
  if (isPlainVariable(plan, lvalue) || isa<AbstractConditionalOperator>(lvalue))
    return Source::Plain;
  switch (ownershipOf(unit, lvalue)) {
  case Ownership::Strong:
    return isAtomicProperty(unit, lvalue) ? Source::AtomicSlot : Source::StrongSlot;
  case Ownership::Weak:
    return Source::WeakSlot;
  case Ownership::Autoreleasing:
    return Source::Plain;
  case Ownership::Unretained:
    // What a template deduced from an unretained slot has an owning type.
    if (const auto* element = dyn_cast<ArraySubscriptExpr>(lvalue);
        element && isa<MemberExpr>(element->getBase()->IgnoreParenImpCasts()) &&
        isForeignPointer(lvalue->getType()))
      return Source::Plain;
    return variableOf(lvalue) || isa<MemberExpr>(lvalue) ? Source::Plain : Source::StrongSlot;
  }
  llvm_unreachable("unknown ownership");
}

/// A library hands nothing off, but the user's override of its virtual function might.
bool isBorrowedFromLibrary(const Unit& unit, const CallExpr* call) {
  const FunctionDecl* callee = call->getDirectCallee();
  const auto* method = dyn_cast_or_null<CXXMethodDecl>(callee);
  return conventionOn(callee) && isForeignPointer(call->getType()) && isFromLibrary(unit, callee) &&
         !(method && method->isVirtual());
}

Source sourceOfCall(const Plan& plan, const CallExpr* call) {
  const Unit& unit = plan.model.unit;
  if (const auto* literal = dyn_cast<UserDefinedLiteral>(call);
      literal && literal->getLiteralOperatorKind() == UserDefinedLiteral::LOK_String &&
      literal->getUDSuffix()->isStr("_"))
    return Source::Plain; // `@"text"` is immortal.
  if (call->getCallee()->getType()->isBlockPointerType())
    return Source::Held;
  const FunctionDecl* callee = call->getDirectCallee();
  switch (plan.model.conventions.result(callee)) {
  case Passing::Owned:
    return Source::Owned;
  case Passing::Held:
    if (ownershipOf(callee->getReturnType()) == Ownership::Weak)
      return Source::WeakSlot;
    // A library template may pass on what it got from a function pointer. A claim takes either.
    return unit.inDialect(callee->getLocation()) ? Source::Held : Source::Result;
  case Passing::Unowned:
    return isBorrowedFromLibrary(unit, call) ? Source::Plain : Source::Result;
  }
  llvm_unreachable("unknown convention");
}

} // namespace

std::optional<Source> sourceOf(const Plan& plan, const Expr* expression) {
  if (isa<PackIndexingExpr>(expression))
    return std::nullopt;
  if (expression->isGLValue())
    return sourceOfSlot(plan, expression);
  if (const Expr* result = ownedResultBeneath(plan.model, expression)) {
    const std::optional<ForeignConvention> convention = conventionOf(result);
    return convention && convention->result == ForeignConvention::Result::Floating
               ? Source::Floating
               : Source::Owned;
  }
  if (const auto* call = dyn_cast<CallExpr>(expression))
    return sourceOfCall(plan, call);
  if (const CallExpr* conversion = explicitConversionIn(expression))
    return sourceOfCall(plan, conversion);
  if (isa<CXXNewExpr>(expression) ||
      bridgeOf(plan.model.unit.tokens, expression) == Keyword::BridgeTransfer)
    return Source::Owned;
  if (const auto* suspension = dyn_cast<CoroutineSuspendExpr>(expression))
    return suspension->getResumeExpr() &&
                   plan.model.conventions.givesOwned(suspension->getResumeExpr()->IgnoreImplicit())
               ? Source::Owned
               : Source::Resumed;
  if (isa<StmtExpr>(expression))
    return Source::Held;
  // `T(value)` and `T()` give whatever type T turns out to have.
  if (isa<CXXFunctionalCastExpr, CXXScalarValueInitExpr>(expression))
    return Source::StrongSlot;
  if (isa<CXXThisExpr, CastExpr, UnaryOperator, BinaryOperator, AbstractConditionalOperator,
          BlockExpr, VAArgExpr, SubstNonTypeTemplateParmExpr, DeclRefExpr>(expression))
    return Source::Plain;
  return std::nullopt;
}

const Expr* withoutBraces(const Expr* initialiser) {
  const auto* list = dyn_cast<InitListExpr>(initialiser->IgnoreImplicit());
  return list && list->getNumInits() == 1 && !list->getType()->isAggregateType() ? list->getInit(0)
                                                                                 : initialiser;
}

bool isPlainStrong(const Plan& plan, const Expr* use) {
  const VarDecl* variable = variableOf(use);
  return variable && ownershipOf(plan.model.unit, variable) == Ownership::Strong &&
         (sourceOf(plan, use) == Source::Plain ||
          plan.variables.storageOf(variable) <= Storage::Guarded);
}

} // namespace arc_rewrite
