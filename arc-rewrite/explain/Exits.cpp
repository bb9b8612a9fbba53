// Jumps are kept as tokens, so a template's instantiations add nothing to them.
#include "explain/Exits.h"

#include "model/DialectVisitor.h"
#include "plan/PlanBuilder.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>
#include <llvm/ADT/TypeSwitch.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool endsInJump(const Stmt* statement) {
  if (!statement)
    return false;
  if (const auto* block = dyn_cast<CompoundStmt>(statement))
    return endsInJump(block->body_back());
  if (const auto* choice = dyn_cast<IfStmt>(statement))
    return endsInJump(choice->getElse()) && endsInJump(choice->getThen());
  if (const auto* expression = dyn_cast<Expr>(statement))
    return isa<CXXThrowExpr>(expression->IgnoreImplicit());
  return isa<ReturnStmt, CoreturnStmt, BreakStmt, ContinueStmt, GotoStmt>(statement);
}

/// What each turn of a loop leaves. Nothing for other statements.
std::optional<TokenRange> turnOf(const TokenStream& tokens, const Stmt* statement) {
  const Stmt* body = llvm::TypeSwitch<const Stmt*, const Stmt*>(statement)
                         .Case<ForStmt, CXXForRangeStmt, WhileStmt, DoStmt>(
                             [](const auto* loop) { return loop->getBody(); })
                         .Default(nullptr);
  std::optional<TokenRange> turn = body ? statementTokens(tokens, body) : std::nullopt;
  if (const auto* loop = dyn_cast<CXXForRangeStmt>(statement); loop && turn)
    turn->first = tokens.indexOf(loop->getLoopVariable()->getLocation()).value_or(turn->first);
  return turn;
}

} // namespace

class Exits::Finder : public DialectVisitor {
public:
  Finder(const Unit& unit, Exits& exits) : DialectVisitor(unit), exits_(exits) {
    ShouldVisitTemplateInstantiations = false;
  }

  bool TraverseStmt(Stmt* statement) override {
    if (!statement)
      return true;
    const llvm::SaveAndRestore outer(left_);
    const TokenStream& tokens = unit().tokens;
    if (function() && statement == function()->getBody())
      left_.byReturn = left_.byThrow = statementTokens(tokens, statement);
    if (const std::optional<TokenRange> turn = turnOf(tokens, statement))
      left_.byBreak = left_.byContinue = turn;
    else if (const auto* choice = dyn_cast<SwitchStmt>(statement))
      left_.byBreak = statementTokens(tokens, choice->getBody());
    else if (triedBlocks_.contains(statement))
      left_.byThrow = statementTokens(tokens, statement);
    return DialectVisitor::TraverseStmt(statement);
  }

  bool VisitCXXTryStmt(CXXTryStmt* statement) override {
    triedBlocks_.insert(statement->getTryBlock());
    return true;
  }

  bool VisitCompoundStmt(CompoundStmt* block) override {
    if (const auto range = unit().tokens.rangeOf(block->getSourceRange());
        range && endsInJump(block))
      exits_.unreached_[range->last] = range->first;
    return true;
  }

  bool VisitReturnStmt(ReturnStmt* jump) override { return add(jump, left_.byReturn); }
  bool VisitCoreturnStmt(CoreturnStmt* jump) override { return add(jump, left_.byReturn); }
  bool VisitBreakStmt(BreakStmt* jump) override { return add(jump, left_.byBreak); }
  bool VisitContinueStmt(ContinueStmt* jump) override { return add(jump, left_.byContinue); }
  bool VisitCXXThrowExpr(CXXThrowExpr* jump) override { return add(jump, left_.byThrow); }
  bool VisitGotoStmt(GotoStmt* jump) override {
    return add(jump, left_.byReturn, unit().tokens.indexOf(jump->getLabel()->getLocation()));
  }

private:
  /// What each kind of jump would leave from here.
  struct Left {
    std::optional<TokenRange> byReturn;
    std::optional<TokenRange> byThrow;
    std::optional<TokenRange> byBreak;
    std::optional<TokenRange> byContinue;
  };

  bool add(const Stmt* jump, std::optional<TokenRange> leaves,
           std::optional<TokenIndex> label = {}) {
    if (const auto own = statementTokens(unit().tokens, jump); own && leaves)
      exits_.jumps_.insert({own->first, {own->last, *leaves, label}});
    return true;
  }

  Exits& exits_;
  Left left_;
  llvm::DenseSet<const Stmt*> triedBlocks_;
};

Exits::Exits(const Unit& unit) { Finder(unit, *this).run(); }

Moments Exits::from(TokenRange scope) const {
  Moments moments;
  for (const auto& [token, jump] :
       llvm::make_range(jumps_.lower_bound(scope.first), jumps_.upper_bound(scope.last)))
    if (jump.leaves.contains({scope.first, scope.first}) &&
        !(jump.label && scope.contains({*jump.label, *jump.label})))
      moments.push_back({token, jump.end, Moment::Phase::Locals});
  if (moments.empty() || reachesEnd(scope))
    moments.push_back(Moment::at(scope.last, Moment::Phase::Locals));
  return moments;
}

/// A variable in the head of an `if` also ends when the block after it is not entered.
bool Exits::reachesEnd(TokenRange scope) const {
  const auto block = unreached_.find(scope.last);
  return !jumps_.contains(scope.first) &&
         (block == unreached_.end() || scope.first < block->second);
}

} // namespace arc_rewrite
