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
    const std::optional<Call> call = Call::of(expression);
    if (const Expr* receiver = call ? skippableReceiver(unit(), expression) : nullptr)
      planSkip(expression, *call, receiver);
    if (call && inInstantiation() && !inPattern() && weakReceiver(unit(), expression))
      checkInstantiationsAgree(expression);
    return true;
  }

private:
  /// They share one text, which on nil either skips the call or stops the program.
  void checkInstantiationsAgree(const CallExpr* call) {
    const bool isVoid = call->getType()->isVoidType();
    if (isVoidAt_.try_emplace(call->getSourceRange(), isVoid).first->second != isVoid)
      unit().reporter.refuse(call->getSourceRange(),
                             "this call through a weak slot is 'void' in one instantiation of the "
                             "template, and so skipped on nil, but not in another; read the slot "
                             "into a variable and test that");
  }

  void planSkip(const Expr* expression, const Call& call, const Expr* receiver) {
    const auto receiverTokens = builder().locate(receiver->getSourceRange());
    if (!receiverTokens)
      return;
    SkipIfNil skip{*receiverTokens,
                   statements_.contains(expression) && !takesTemporaries(receiver),
                   inInstantiation(),
                   {},
                   receiver->getType()->isBlockPointerType()};
    for (const Call::Argument& argument : call.arguments)
      if (operandOf(argument.value, UO_Deref) != receiver)
        noteEffects(argument.value, argument.isConsumed(), skip.effects);
    if (!skip.isStatement)
      keepFunctionName(builder(), expression);
    builder().add(expression->getSourceRange(), std::move(skip));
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
  llvm::DenseMap<SourceRange, bool> isVoidAt_;
};

} // namespace

void planSkippedCalls(const Plan& plan, PlanBuilder& builder) { SkipPlanner(plan, builder).run(); }

} // namespace arc_rewrite
