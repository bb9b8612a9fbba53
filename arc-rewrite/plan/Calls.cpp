// Plans what calls need beyond the transfers of their arguments and results.
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"
#include "plan/Callables.h"
#include "plan/Planners.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>
#include <llvm/ADT/TypeSwitch.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isInHead(const Stmt* statement, const Stmt* child) {
  return llvm::TypeSwitch<const Stmt*, bool>(statement)
      .Case<ForStmt, CXXForRangeStmt, SwitchStmt>(
          [&](const auto* each) { return child != each->getBody(); })
      .Case([&](const IfStmt* branch) { return child == branch->getInit(); })
      .Default(false);
}

bool isDereference(const Expr* expression) {
  const auto* unary = dyn_cast<UnaryOperator>(expression);
  return unary && unary->getOpcode() == UO_Deref;
}

unsigned countArrows(const Expr* expression) {
  const auto* call = dyn_cast<CXXOperatorCallExpr>(expression->IgnoreImplicit());
  return call && call->getOperator() == OO_Arrow ? 1 + countArrows(call->getArg(0)) : 0;
}

bool isImpliedConversion(const Expr* expression) {
  const auto* call = dyn_cast<CXXMemberCallExpr>(expression);
  return call && isa_and_nonnull<CXXConversionDecl>(call->getDirectCallee()) &&
         call->getSourceRange() == call->getImplicitObjectArgument()->getSourceRange();
}

/// Whether the receiver has a transfer of its own.
bool isPointerReceiver(const Call& call) {
  const Expr* receiver = call.receiver->IgnoreParenImpCasts();
  return isDereference(receiver) ||
         (receiver->getType()->isPointerType() && !receiver->isImplicitCXXThis());
}

/// Whether an argument has no transfer at the call.
bool isNull(const Expr* argument) {
  return isa<CXXDefaultArgExpr>(argument) ||
         !isManagedPointer(argument->IgnoreParenImpCasts()->getType());
}

class CallPlanner : public PlanningVisitor {
public:
  using PlanningVisitor::PlanningVisitor;

  bool VisitStmt(Stmt* statement) override {
    if (!isa<Expr, ReturnStmt, CoreturnStmt, DeclStmt>(statement))
      for (const Stmt* child : statement->children())
        if (const auto* expression = dyn_cast_or_null<Expr>(child);
            expression && !isInHead(statement, child))
          statements_.insert(expression->IgnoreImplicit());
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    noteBuiltInPlace(variable->getInit());
    return true;
  }

  bool VisitReturnStmt(ReturnStmt* statement) override {
    noteBuiltInPlace(statement->getRetValue());
    return true;
  }

  /// A conversion that gives a reference to a slot, which is then read.
  bool VisitImplicitCastExpr(ImplicitCastExpr* read) override {
    const Expr* slot = read->getSubExpr()->IgnoreImpCasts();
    if (read->getCastKind() == CK_LValueToRValue && isManagedPointer(read->getType()) &&
        isImpliedConversion(slot))
      builder().add(slot->getSourceRange(), ImpliedCall::Conversion);
    return true;
  }

  bool VisitExplicitCastExpr(ExplicitCastExpr* cast) override {
    if (const CallExpr* conversion = explicitConversionIn(cast))
      castConversions_.insert(conversion);
    else if (isa<CXXFunctionalCastExpr>(cast) && cast->getCastKind() == CK_ConstructorConversion &&
             !builtInPlace_.contains(cast))
      castConversions_.insert(cast->getSubExpr()->IgnoreImplicit());
    return true;
  }

  bool VisitExpr(Expr* expression) override {
    const std::optional<Call> call = Call::of(expression);
    if (!call)
      return true;
    planImpliedCall(expression, *call);
    planReceiver(expression, *call);
    planForwardedSlots(*call);
    planHandOver(expression, *call);
    planCallables(expression, *call);
    const Expr* skippable = skippableReceiver(unit(), expression);
    planWriteBack(expression, *call, skippable != nullptr);
    if (skippable)
      planSkip(expression, *call, skippable);
    return true;
  }

private:
  /// Nothing is evaluated after such a call, and a wrapper would have to move its result.
  void noteBuiltInPlace(const Expr* value) {
    if (value && !value->getType().isNull() && value->getType()->isRecordType())
      builtInPlace_.insert(value->IgnoreImplicit());
  }

  /// There `this` is held by a capture, which the callee could destroy.
  [[nodiscard]] bool isInLambda() const {
    return function() && isLambdaCallOperator(cast<DeclContext>(function()));
  }

  void planImpliedCall(const Expr* expression, const Call& call) {
    if (!call.callee || !expression->isPRValue() || !isManagedPointer(expression->getType()))
      return;
    if (const unsigned arrows = countArrows(expression); arrows > 0)
      builder().add(writtenRange(expression), ImpliedArrows{arrows});
    else if (isImpliedConversion(expression) && !castConversions_.contains(expression))
      builder().add(expression->getSourceRange(), ImpliedCall::Conversion);
  }

  /// A receiver that is a pointer, or comes straight from one, is held by its transfer.
  void planReceiver(const Expr* expression, const Call& call) {
    const Expr* receiver = call.receiver ? call.receiver->IgnoreParenImpCasts() : nullptr;
    if (!receiver)
      return;
    const bool consumed = consumesThis(call.callee);
    if (receiver->isImplicitCXXThis() && consumed)
      builder().add(expression->getSourceRange(), ImpliedCall::ConsumingThis);
    else if (receiver->isImplicitCXXThis() && isManagedPointer(receiver->getType()) && isInLambda())
      builder().add(expression->getSourceRange(), ImpliedCall::HeldThis);
    else if (isManagedClass(receiver->getType()) && !isDereference(receiver) &&
             (!function() || allowsGuards(function())) &&
             !mayBeTagged(unit().context.getPointerType(receiver->getType())))
      builder().add(receiver->getSourceRange(), HoldObject{consumed});
  }

  /// The library may pass a slot's value on to a constructor or function that clears the slot.
  void planForwardedSlots(const Call& call) {
    if (!call.callee || unit().inDialect(call.callee->getLocation()) || passesSlotOn(call.callee))
      return;
    for (const Call::Argument& argument : call.arguments) {
      const Expr* slot = argument.value->IgnoreParenImpCasts();
      if (!argument.parameter || !argument.value->isLValue() ||
          !isManagedPointer(slot->getType()) ||
          !patternOf(argument.parameter)
               ->getType()
               .getNonPackExpansionType()
               ->isRValueReferenceType())
        continue;
      const VarDecl* variable = variableOf(slot);
      if (!(variable && variable->hasLocalStorage()) &&
          ownershipOf(unit(), slot) == Ownership::Strong)
        builder().add(slot->getSourceRange(), HoldObject{});
    }
  }

  void planHandOver(const Expr* expression, const Call& call) {
    const SmallVector<const Expr*, 2> risky = argumentsThatRiskLeak(unit(), call);
    if (risky.empty() || !canBeTracked(expression, "consumes an argument"))
      return;
    if (!isa<CallExpr, CXXTemporaryObjectExpr>(expression) ||
        skippableReceiver(unit(), expression)) {
      unit().reporter.refuse(expression->getSourceRange(),
                             "the consumed argument would leak if another one threw; compute the "
                             "other arguments in a statement of their own");
      return;
    }
    for (const Expr* argument : risky)
      builder().add(argument->getSourceRange(), NoteEvaluated{});
    const auto handedOver = llvm::count_if(call.arguments, [](const Call::Argument& argument) {
      return isConsumed(argument.parameter) && !isNull(argument.value);
    });
    builder().add(expression->getSourceRange(),
                  GuardHandOver{static_cast<unsigned>(risky.size() + handedOver) +
                                (consumesThis(call.callee) && isPointerReceiver(call) ? 1 : 0)});
  }

  void planCallables(const Expr* expression, const Call& call) {
    for (const Call::Argument& argument : call.arguments)
      if (const std::optional<AdaptCallable> adapter = adapterFor(plan().model, call, argument))
        builder().add(argument.value->IgnoreUnlessSpelledInSource()->getSourceRange(), *adapter);
    if (makesCallableFromMember(call))
      builder().add(expression->getSourceRange(), AdaptCallable::ByCopy);
    if (asksForAdaptedTarget(plan().model, call))
      unit().reporter.refuse(expression->getSourceRange(),
                             "a 'std::function' holds this callable inside an adapter, so 'target' "
                             "would not find it; keep a copy of it yourself");
  }

  /// Where the call cannot be wrapped, the temporaries write themselves back as they end.
  void planWriteBack(const Expr* expression, const Call& call, bool isSkippable) {
    unsigned parameters = 0;
    for (const Call::Argument& argument : call.arguments) {
      if (!isWrittenBack(unit(), call, argument))
        continue;
      ++parameters;
      const bool undecided =
          argument.parameter && ownershipOf(unit(), argument.parameter) != Ownership::Autoreleasing;
      builder().add(argument.value->getSourceRange(), OutParameter{undecided});
    }
    if (parameters > 0 && canBeTracked(expression, "has an out-parameter") && !isSkippable &&
        (isa<CallExpr, CXXTemporaryObjectExpr>(expression) ||
         castConversions_.contains(expression)) &&
        !builtInPlace_.contains(expression))
      builder().add(expression->getSourceRange(),
                    WriteBack{parameters, expression->getType()->isVoidType()});
  }

  void planSkip(const Expr* expression, const Call& call, const Expr* receiver) {
    const auto receiverTokens = builder().locate(receiver->getSourceRange());
    if (!receiverTokens)
      return;
    SkipIfNil skip{*receiverTokens, statements_.contains(expression), inInstantiation(), {}};
    for (const Call::Argument& argument : call.arguments)
      noteEffects(argument.value, isConsumed(argument.parameter), skip.effects);
    if (!skip.isStatement)
      keepFunctionName(expression);
    builder().add(expression->getSourceRange(), std::move(skip));
  }

  void noteEffects(const Expr* argument, bool consumed, std::vector<SkipIfNil::Effect>& effects) {
    const Expr* written = argument->IgnoreUnlessSpelledInSource();
    if (isa<CXXDefaultArgExpr, LambdaExpr, BlockExpr>(written) ||
        !written->HasSideEffects(unit().context))
      return;
    const auto range = builder().locate(written->getSourceRange());
    if (range && tokens()[range->first].kind != tok::l_brace &&
        !isa<CXXStdInitializerListExpr>(written)) {
      // Every element of a pack has the same text, which cannot stand alone.
      if (tokens()[range->last + 1].kind != tok::ellipsis)
        effects.push_back({*range, consumed});
      return;
    }
    for (const Stmt* element : written->children())
      noteEffects(cast<Expr>(element), consumed, effects);
  }

  /// The runtime tracks such calls by thread, and a coroutine may resume on another.
  bool canBeTracked(const Expr* call, StringRef trait) {
    if (suspends(call))
      unit().reporter.refuse(call->getSourceRange(),
                             "cannot suspend among the arguments of a call that " + trait +
                                 "; put the 'co_await' in a statement of its own");
    return !suspends(call);
  }

  llvm::DenseSet<const Expr*> statements_;
  llvm::DenseSet<const Expr*> builtInPlace_;
  /// The conversion functions and constructors that casts call.
  llvm::DenseSet<const Expr*> castConversions_;
};

} // namespace

void planCalls(const Plan& plan, PlanBuilder& builder) { CallPlanner(plan, builder).run(); }

} // namespace arc_rewrite
