// Plans the holding that no transfer does: of implied calls, of objects behind references, and of
// what library code calls.
#include "check/Expressions.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Syntax.h"
#include "plan/Adapters.h"
#include "plan/CallForms.h"
#include "plan/CallableTypes.h"
#include "plan/ConvertedElements.h"
#include "plan/LibraryArguments.h"
#include "plan/Planners.h"
#include "plan/StoredReferences.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Sema/Sema.h>

using namespace clang;

namespace arc_rewrite {
namespace {

unsigned countArrows(const Expr* expression) {
  const auto* call = dyn_cast<CXXOperatorCallExpr>(expression->IgnoreImplicit());
  return call && call->getOperator() == OO_Arrow ? 1 + countArrows(call->getArg(0)) : 0;
}

/// The comparators and hashes of the user's that a container was given, if this is its member.
SmallVector<const CXXRecordDecl*, 2> comparatorsOf(const FunctionDecl* callee) {
  SmallVector<const CXXRecordDecl*, 2> comparators;
  if (const auto* method = dyn_cast<CXXMethodDecl>(callee))
    for (const QualType argument :
         standardArgumentsOf(callee->getASTContext().getCanonicalTagType(method->getParent())))
      if (!callOperatorsOf(argument->getAsCXXRecordDecl()).empty())
        comparators.push_back(argument->getAsCXXRecordDecl());
  return comparators;
}

/// Whether the parameter has an owning type that the argument does not.
bool convertsToSlot(const Model& model, const Call::Argument& argument) {
  if (!argument.parameter || isa<CXXDefaultArgExpr>(argument.value) ||
      takesAnyType(argument.parameter))
    return false;
  const QualType slot = argument.type.getNonReferenceType();
  if (!isManagedPointer(slot) || takesPlainPointer(model, argument.parameter) ||
      !(model.unit.inDialect(argument.parameter->getLocation()) ||
        comesFromTemplateArgument(argument.type)))
    return false;
  const Expr* written = argument.value->IgnoreParenImpCasts();
  const QualType given = written->getType();
  const Ownership ownership = ownershipOf(slot);
  if (ownership != Ownership::Strong && ownership != Ownership::Weak)
    return false;
  if (!isManagedPointer(given) ||
      !ASTContext::hasSameType(given->getPointeeType(), slot->getPointeeType()))
    return true;
  // Only a reference that is declared weak is sure to be given the weak slot itself.
  return ownership == Ownership::Weak &&
         (comesFromTemplateArgument(argument.type) || !written->isGLValue() ||
          ownershipOf(model.unit, written) != Ownership::Weak);
}

class CallPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  /// A conversion that gives a reference to a slot, which is then read.
  bool VisitImplicitCastExpr(ImplicitCastExpr* read) override {
    const Expr* slot = read->getSubExpr()->IgnoreImpCasts();
    if (read->getCastKind() == CK_LValueToRValue && isManagedPointer(read->getType()) &&
        isImpliedConversion(slot))
      builder().add(slot->getSourceRange(), conversion());
    return true;
  }

  bool VisitExplicitCastExpr(ExplicitCastExpr* cast) override {
    if (const CallExpr* conversion = explicitConversionIn(cast))
      castConversions_.insert(conversion);
    if (cast->getCastKind() == CK_ConstructorConversion)
      castConversions_.insert(cast->getSubExpr()->IgnoreImplicit());
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    const std::optional<Call> call = Call::of(expression);
    if (!call)
      return true;
    planImpliedCall(expression, *call);
    planImpliedConstruction(expression, *call);
    planReceiver(expression, *call);
    planLibraryArguments(expression, *call);
    adapters_.note(expression, *call, inInstantiation());
    return true;
  }

private:
  void finish() override {
    adapters_.finish();
    for (const SourceRange value : braced_)
      if (unfitForBraces_.contains(value))
        unit().reporter.refuse(value, "this becomes a slot in one instantiation of the template, "
                                      "and a class that takes a list in another; name the class");
  }

  /// There `this` is held by a capture, which the callee could destroy.
  [[nodiscard]] bool isInLambda() const {
    return function() && isLambdaCallOperator(cast<DeclContext>(function()));
  }

  [[nodiscard]] ImpliedConversion conversion() const {
    return inInstantiation() || inPattern() ? ImpliedConversion::IfAny : ImpliedConversion::Always;
  }

  void planImpliedCall(const Expr* expression, const Call& call) {
    if (!call.callee || !expression->isPRValue() || !isManagedPointer(expression->getType()))
      return;
    if (const unsigned arrows = countArrows(expression); arrows > 0)
      builder().add(writtenRange(expression), ImpliedArrows{arrows});
    else if (isImpliedConversion(expression) && !castConversions_.contains(expression))
      builder().add(expression->getSourceRange(), conversion());
  }

  void planImpliedConstruction(const Expr* expression, const Call& call) {
    const auto* construction = dyn_cast<CXXConstructExpr>(expression);
    if (!construction || construction->getParenOrBraceRange().isValid() ||
        construction->isListInitialization() || castConversions_.contains(expression) ||
        call.arguments.empty())
      return;
    const Expr* value = call.arguments.front().value;
    if (!convertsToSlot(plan().model, call.arguments.front())) {
      if (inInstantiation() && !construction->getConstructor()->isCopyOrMoveConstructor() &&
          takesList(construction->getConstructor()->getParent()))
        unfitForBraces_.insert(value->getSourceRange());
      return;
    }
    // Braces could mean something else for another instantiation's type.
    if (isNull(unit().context, value) || !plan().flows.varietyOf(value).isUnmanaged) {
      builder().add(value->getSourceRange(), ConvertInBraces{isComma(value->IgnoreImplicit())});
      braced_.push_back(value->getSourceRange());
    }
  }

  [[nodiscard]] bool takesList(const CXXRecordDecl* record) const {
    return llvm::any_of(record->ctors(), [&](const CXXConstructorDecl* each) {
      return unit().sema.isInitListConstructor(each);
    });
  }

  /// A receiver that is a pointer, or comes straight from one, is held by its transfer.
  void planReceiver(const Expr* expression, const Call& call) {
    const Expr* receiver = call.receiver ? call.receiver->IgnoreParenImpCasts() : nullptr;
    if (!receiver)
      return;
    const bool consumed = consumesThis(call.callee);
    if (consumed)
      checkAllConsume(expression);
    if (receiver->isImplicitCXXThis() && consumed)
      builder().add(expression->getSourceRange(), ImpliedThis::Consumed);
    else if (receiver->isImplicitCXXThis() && isManagedPointer(receiver->getType()) && isInLambda())
      builder().add(expression->getSourceRange(), ImpliedThis::Held);
    else if (isManagedClass(receiver->getType()) && !operandOf(receiver, UO_Deref) &&
             (!function() || allowsGuards(function())) &&
             !mayBeTagged(unit().context.getPointerType(receiver->getType())))
      builder().add(receiver->getSourceRange(), HoldObject{consumed});
  }

  void checkAllConsume(const Expr* expression) {
    const auto keepsThis = [](const Expr* variant) {
      const std::optional<Call> call = Call::of(variant);
      return !call || !consumesThis(call->callee);
    };
    if (consuming_.insert(expression->getSourceRange()).second &&
        llvm::any_of(plan().flows.variantsOf(expression), keepsThis))
      unit().reporter.refuse(expression->getSourceRange(),
                             "this consumes its object in one instantiation of the template and "
                             "not in another; choose between the two with 'if constexpr'");
  }

  void planLibraryArguments(const Expr* expression, const Call& call) {
    if (!call.callee || unit().inDialect(call.callee->getLocation()) || passesSlotOn(call.callee))
      return;
    const SmallVector<const CXXRecordDecl*, 2> comparators = comparatorsOf(call.callee);
    for (const CXXRecordDecl* comparator : comparators)
      planComparator(comparator);
    for (const Call::Argument& argument : call.arguments) {
      if (isForwarding(argument.parameter) || !comparators.empty() ||
          (!isStandard(call.callee) && isOnSignatureWrapper(call)))
        planForwardedSlot(expression, call, argument);
      if (picksAlternative(plan().model, call, argument))
        builder().add(rangeOf(argument), PickAlternative{});
      // Another instantiation could want the slots themselves.
      if (const auto lending =
              inInstantiation() ? std::nullopt : lendingFor(plan().model, call, argument))
        builder().add(rangeOf(argument), *lending);
    }
  }

  /// The library may pass a slot's value on to a constructor or function that clears the slot.
  void planForwardedSlot(const Expr* expression, const Call& call, const Call::Argument& argument) {
    const Expr* slot = argument.value->IgnoreParenImpCasts();
    if (!argument.value->isLValue() || !isManagedPointer(slot->getType()))
      return;
    const VarDecl* variable = variableOf(slot);
    if ((variable && variable->hasLocalStorage()) ||
        ownershipOf(unit(), slot) != Ownership::Strong ||
        isOnlyHandedOn(plan().model, call, argument))
      return;
    builder().add(slot->getSourceRange(), HoldObject{});
    if (inInstantiation() && heldSlots_.insert(slot->getSourceRange()).second)
      checkNoneStoresTo(expression, argument.value->getSourceRange());
  }

  /// The other instantiations get the hold too.
  void checkNoneStoresTo(const Expr* expression, SourceRange slot) {
    for (const Expr* variant : plan().flows.variantsOf(expression))
      if (const std::optional<Call> call = Call::of(variant);
          call && (!call->callee || unit().inDialect(call->callee->getLocation())))
        for (const Call::Argument& each : call->arguments)
          if (each.value->getSourceRange() == slot && isManagedPointer(each.value->getType()) &&
              isStoredTo(unit(), each.type, each.parameter))
            builder().refuseMixed(slot);
  }

  /// A container makes its own comparator, so no adapter can come between them.
  void planComparator(const CXXRecordDecl* comparator) {
    if (!comparators_.insert(comparator).second || !wantsPlainArguments(plan().model, comparator))
      return;
    for (const FunctionDecl* call : callOperatorsOf(comparator)) {
      const auto* written = cast<CXXMethodDecl>(patternOf(call)->getFirstDecl());
      if (const FunctionTemplateDecl* generic = written->getDescribedFunctionTemplate();
          generic && !isLambdaCallOperator(written) && unit().inDialect(written->getLocation())) {
        builder().add(generic->getBeginLoc(), AcceptSlots{});
        return;
      }
    }
  }

  static SourceRange rangeOf(const Call::Argument& argument) {
    return argument.value->IgnoreUnlessSpelledInSource()->getSourceRange();
  }

  Adapters adapters_{plan().model, builder()};
  llvm::DenseSet<const CXXRecordDecl*> comparators_;
  llvm::DenseSet<const Expr*> castConversions_;
  llvm::DenseSet<SourceRange> consuming_;
  /// The values that become a class with an `initializer_list` constructor, and those in braces.
  llvm::DenseSet<SourceRange> unfitForBraces_;
  SmallVector<SourceRange> braced_;
  llvm::DenseSet<SourceRange> heldSlots_;
};

} // namespace

Planner plannerOfCalls(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<CallPlanner>(plan, builder);
}

} // namespace arc_rewrite
