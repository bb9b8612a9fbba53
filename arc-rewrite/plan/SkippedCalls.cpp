// Plans the `void` calls through a weak slot, which are skipped if that is nil.
#include "model/Managed.h"
#include "plan/CallForms.h"
#include "plan/Planners.h"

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

class SkipPlanner : public PlanningVisitor {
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

  bool VisitCallExpr(CallExpr* expression) override {
    if (!plan().flows.isFirstVariant(expression))
      return true;
    const SmallVector<const Expr*, 1> variants = plan().flows.variantsOf(expression);
    const auto* skipped = llvm::find_if(
        variants, [&](const Expr* each) { return skippableReceiver(unit(), each) != nullptr; });
    if (skipped != variants.end())
      planSkip(expression, variants, skippableReceiver(unit(), *skipped));
    return true;
  }

private:
  void planSkip(const Expr* expression, ArrayRef<const Expr*> variants, const Expr* receiver) {
    const auto receiverTokens = builder().locate(receiver->getSourceRange());
    if (!receiverTokens || !Call::of(expression))
      return;
    SkipIfNil skip{*receiverTokens,
                   statements_.contains(expression),
                   inInstantiation(),
                   {},
                   receiver->getType()->isBlockPointerType()};
    for (const Expr* variant : variants)
      if (const std::optional<Call> call = Call::of(variant))
        noteVariant(variant, *call, skip);
    const auto byPlace = [](const SkipIfNil::Effect& each) { return each.argument; };
    std::ranges::sort(skip.effects, {}, byPlace);
    skip.effects.erase(std::ranges::unique(skip.effects, {}, byPlace).begin(), skip.effects.end());
    if (llvm::any_of(variants, [&](const Expr* each) { return needsValue(each, skip); }))
      unit().reporter.refuse(expression->getSourceRange(),
                             "this call through a weak slot is 'void' in one instantiation of the "
                             "template, and so skipped on nil, but not in another; read the slot "
                             "into a variable and test that");
    if (!skip.isStatement)
      keepFunctionName(builder(), expression);
    builder().add(expression->getSourceRange(), std::move(skip));
  }

  void noteVariant(const Expr* expression, const Call& call, SkipIfNil& skip) {
    const Expr* receiver = skippableReceiver(unit(), expression);
    if (const Expr* object = receiver ? receiver : call.receiver)
      skip.isStatement &= !takesTemporaries(object);
    if (!receiver)
      return;
    for (const Call::Argument& argument : call.arguments)
      if (operandOf(argument.value, UO_Deref) != receiver)
        noteEffects(argument.value, argument.isConsumed(), skip.effects);
  }

  /// A skipped call gives none, and one that is not `void` must stop the program on nil.
  [[nodiscard]] bool needsValue(const Expr* variant, const SkipIfNil& skip) const {
    const auto* call = dyn_cast<CallExpr>(variant);
    return call && !call->getType()->isVoidType() &&
           (!skip.isStatement || weakReceiver(unit(), call));
  }

  /// They would end with the condition of an `if`, before the call.
  [[nodiscard]] bool takesTemporaries(const Expr* receiver) const {
    const Expr* slot = receiver->IgnoreParenImpCasts();
    return anyPart(slot, [&](const Stmt* part) {
      const auto* value = dyn_cast<Expr>(part);
      return value && value != slot &&
             (isa<MaterializeTemporaryExpr, CXXNewExpr>(value) ||
              (isManagedPointer(value->getType()) &&
               (value->isPRValue() ? isa<CallExpr>(value) : comesFromWeakSlot(unit(), value))));
    });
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

  llvm::DenseSet<const Expr*> statements_;
};

} // namespace

Planner plannerOfSkippedCalls(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<SkipPlanner>(plan, builder);
}

} // namespace arc_rewrite
