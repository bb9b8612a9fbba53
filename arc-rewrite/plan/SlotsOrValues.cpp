#include "plan/SlotsOrValues.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "model/Ownership.h"
#include "model/Syntax.h"
#include "plan/CallableTypes.h"
#include "plan/Sources.h"
#include "plan/StoredReferences.h"

using namespace clang;

namespace arc_rewrite {
namespace {

/// The argument that a flow is, in its call.
struct Passed {
  Call call;
  std::size_t index = 0;

  [[nodiscard]] const Call::Argument& argument() const { return call.arguments[index]; }
};

std::optional<Passed> passedAs(const Flow& flow) {
  const std::optional<Call> call = flow.demand.call ? Call::of(flow.demand.call) : std::nullopt;
  return call ? std::optional(Passed{*call, flow.demand.argument}) : std::nullopt;
}

const Flow& flowOf(const Transfer& transfer) { return *transfer.flows.front(); }

bool wantsSlot(const Transfer& transfer) { return transfer.use == Use::Slot; }

/// Whether it goes straight to a variant of the call, and the runtime can tell a slot by its type.
bool isSimplyPassed(const Plan& plan, const Transfer& transfer, const Expr* call) {
  const Flow& flow = flowOf(transfer);
  // An implied conversion has the text of its argument.
  if (flow.demand.call->getSourceRange() != call->getSourceRange() ||
      call->getSourceRange() == flow.expression->getSourceRange() ||
      !flow.expression->isGLValue() || transfer.loop || transfer.shelter)
    return false;
  return wantsSlot(transfer) ||
         ((transfer.use == Use::Argument || transfer.use == Use::HeldArgument) &&
          isCounted(ownershipOf(plan.model.unit, flow.expression)) &&
          !isPlainStrong(plan, flow.expression));
}

/// The pointer, block or object that is called, if its text could be repeated in a `decltype`.
const Expr* calledValueOf(const Expr* expression) {
  const auto* call = dyn_cast<CallExpr>(expression);
  if (!call || isa<CXXMemberCallExpr>(call))
    return nullptr;
  const auto* overloaded = dyn_cast<CXXOperatorCallExpr>(call);
  if (overloaded ? overloaded->getOperator() != OO_Call : call->getDirectCallee() != nullptr)
    return nullptr;
  const Expr* value = overloaded ? overloaded->getArg(0) : call->getCallee();
  const auto needsEvaluation = [](const Stmt* part) {
    return isa<LambdaExpr, BlockExpr, StmtExpr, CoroutineSuspendExpr>(part);
  };
  return anyPart(value, needsEvaluation) ? nullptr : value;
}

/// The signature that the runtime finds in the type of what is called, or null.
const FunctionProtoType* onlySignatureOf(const Unit& unit, QualType callable) {
  if (!callable->isRecordType())
    return (callable->isFunctionType() ? callable : callable->getPointeeType())
        ->getAs<FunctionProtoType>();
  const CXXMethodDecl* method = onlyCallOperatorOf(unit, callable);
  return method ? method->getType()->getAs<FunctionProtoType>() : nullptr;
}

/// Whether `arc::ReadFor` would read the slot, if that is needed. It never does for a reference.
bool isToldByCallee(const Plan& plan, const Transfer& transfer, const Passed& passed) {
  if (!needsHolder(plan, transfer))
    return true;
  const Expr* called = calledValueOf(flowOf(transfer).demand.call)->IgnoreParenImpCasts();
  const FunctionProtoType* signature = onlySignatureOf(plan.model.unit, called->getType());
  return signature && !signature->isVariadic() &&
         llvm::none_of(llvm::enumerate(signature->param_types()), [&](const auto& parameter) {
           return parameter.index() != passed.index && parameter.value()->isReferenceType() &&
                  isManagedPointer(parameter.value()->getPointeeType());
         });
}

/// A class's template arguments may be deduced from what its constructor is given.
bool mayDeduceFrom(const Passed& passed) {
  const ParmVarDecl* parameter = passed.argument().parameter;
  return parameter && patternOf(parameter)->getType()->isDependentType() &&
         (passed.call.callee->getPrimaryTemplate() || isa<CXXConstructorDecl>(passed.call.callee));
}

/// Whether an overload beside the callee has another parameter there that the slot's stand-in could
/// convert to. An operator's overloads are all over the program.
bool hasRival(const Passed& passed, const Expr* call) {
  const FunctionDecl* callee = passed.call.callee;
  if (!passed.argument().parameter)
    return false;
  if (const auto* spelled = dyn_cast<CXXOperatorCallExpr>(call);
      spelled && spelled->isInfixBinaryOp())
    return true;
  const unsigned place = passed.argument().parameter->getFunctionScopeIndex();
  const auto competes = [&](const NamedDecl* found) {
    const FunctionDecl* other = found->getUnderlyingDecl()->getAsFunction();
    if (!other || other->parameters().empty() ||
        other->getMinRequiredArguments() > callee->getNumParams())
      return false;
    const QualType type = other->getParamDecl(std::min(place, other->getNumParams() - 1))
                              ->getType()
                              .getNonReferenceType();
    return (type->isDependentType() || type->isBooleanType() || type->isVoidPointerType() ||
            (type->isPointerType() && type->getPointeeType()->isRecordType())) &&
           !ASTContext::hasSameUnqualifiedType(type, passed.argument().type.getNonReferenceType());
  };
  return llvm::any_of(callee->getDeclContext()->getRedeclContext()->lookup(callee->getDeclName()),
                      competes);
}

/// Whether `arc::AsParameter` would convert as the instantiation needs.
bool isToldByParameter(const Plan& plan, const Transfer& transfer, const Passed& passed) {
  const Call::Argument& argument = passed.argument();
  if (argument.type.isNull() || !isManagedPointer(argument.type.getNonReferenceType()) ||
      mayDeduceFrom(passed) || hasRival(passed, flowOf(transfer).demand.call))
    return false;
  if (wantsSlot(transfer))
    return true;
  const Ownership ownership = argument.parameter ? ownershipOf(plan.model.unit, argument.parameter)
                                                 : ownershipOf(argument.type);
  // A strong slot's own type is reached through the reference, and so with no holder.
  const bool takesOwningType =
      transfer.use == Use::HeldArgument ||
      (argument.parameter && plan.model.conventions.parameter(argument.parameter) == Passing::Held);
  const bool lacksHolder =
      takesOwningType && needsHolder(plan, transfer) && !needsTemporary(transfer.source);
  return ownership == Ownership::Strong && !lacksHolder;
}

} // namespace

bool needsHolder(const Plan& plan, const Transfer& transfer) {
  const auto* parameter = dyn_cast_or_null<ParmVarDecl>(flowOf(transfer).demand.variable);
  return transfer.use == Use::Argument ||
         (transfer.use == Use::HeldArgument &&
          (needsTemporary(transfer.source) ||
           (parameter && plan.variables.mayLetGoOfArgument(parameter))));
}

std::optional<SlotOrValue> slotOrValueFor(const Plan& plan, ArrayRef<Transfer> wanted) {
  const auto isHeld = [&](const Transfer& each) { return needsHolder(plan, each); };
  if (llvm::none_of(wanted, wantsSlot) || llvm::none_of(wanted, isHeld))
    return std::nullopt;
  const Expr* call = flowOf(wanted.front()).demand.call;
  if (!call)
    return std::nullopt;
  const auto allAre = [&](auto isTold) {
    return llvm::all_of(wanted, [&](const Transfer& each) {
      const std::optional<Passed> passed = passedAs(flowOf(each));
      return passed && isSimplyPassed(plan, each, call) && isTold(plan, each, *passed);
    });
  };
  if (llvm::all_of(plan.flows.variantsOf(call), calledValueOf) && allAre(isToldByCallee))
    if (const auto callee = plan.model.unit.tokens.rangeOf(calledValueOf(call)->getSourceRange()))
      return SlotOrValue{callee};
  return allAre(isToldByParameter) ? std::optional(SlotOrValue{}) : std::nullopt;
}

bool isStoredToByCallee(const Unit& unit, const Flow& slot) {
  const std::optional<Passed> passed = passedAs(slot);
  return passed && isStoredTo(unit, passed->argument().type, passed->argument().parameter);
}

bool acceptsCopy(const Flow& slot) {
  const std::optional<Passed> passed = passedAs(slot);
  return passed && onlyCopiesArguments(passed->call.callee);
}

} // namespace arc_rewrite
