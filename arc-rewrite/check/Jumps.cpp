// Refuses jumps that would skip the start of a pool or a slot, and so end one that never began.
#include "check/Rule.h"
#include "check/Rules.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// What is in force from a declaration or the start of a pool, to the end of its block.
struct Scope {
  /// Null for a pool.
  const VarDecl* slot = nullptr;
  SourceRange where;
  /// Scopes are numbered as they open, so those inside this one come after it and before this.
  size_t end = SIZE_MAX;
  size_t outer = 0;
};

class Jumps : public Rule {
public:
  using Rule::Rule;

  bool dataTraverseStmtPre(Stmt* statement) override {
    if (endsScopes(statement))
      entered_.push_back(current_);
    return true;
  }

  bool dataTraverseStmtPost(Stmt* statement) override {
    if (endsScopes(statement))
      for (const size_t outer = entered_.pop_back_val(); current_ != outer;
           current_ = scopes_[current_].outer)
        scopes_[current_].end = scopes_.size();
    return true;
  }

  bool VisitCompoundStmt(CompoundStmt* body) override {
    if (const std::optional<TokenIndex> pool = findPool(tokens(), body))
      open(nullptr, findings().writtenRange(*pool));
    return true;
  }

  bool VisitDeclStmt(DeclStmt* statement) override {
    for (const Decl* declared : statement->decls())
      if (const auto* variable = dyn_cast<VarDecl>(declared);
          variable && variable->hasLocalStorage() &&
          holdsCountedSlot(unit(), variable->getType(), ownershipOf(unit(), variable)))
        open(variable, variable->getLocation());
    return true;
  }

  bool VisitLabelStmt(LabelStmt* label) override {
    labels_[label->getDecl()] = current_;
    return true;
  }

  bool VisitGotoStmt(GotoStmt* jump) override {
    gotos_.emplace_back(jump, current_);
    return true;
  }

  bool VisitAddrLabelExpr(AddrLabelExpr* address) override {
    computed_[function()].targets.push_back(address->getLabel());
    return true;
  }

  bool VisitIndirectGotoStmt(IndirectGotoStmt* jump) override {
    computed_[function()].jumps.emplace_back(jump, current_);
    return true;
  }

  bool VisitSwitchStmt(SwitchStmt* statement) override {
    for (const SwitchCase* label = statement->getSwitchCaseList(); label;
         label = label->getNextSwitchCase())
      switchBodies_[label] = statement->getBody();
    return true;
  }

  bool VisitSwitchCase(SwitchCase* label) override {
    const Stmt* body = switchBodies_.lookup(label);
    const Scope& scope = scopes_[current_];
    // The scope is open here, so it is skipped exactly if it began inside the switch's body.
    if (body && current_ != 0 && beganIn(scope, body))
      refuseEntry({label->getKeywordLoc(), label->getColonLoc()}, scope);
    return true;
  }

private:
  void finish() override {
    for (const auto& [jump, from] : gotos_)
      if (const auto label = labels_.find(jump->getLabel()); label != labels_.end())
        checkEntry(jump->getSourceRange(), from, label->second);
    for (const auto& [owner, computed] : computed_)
      checkComputed(computed);
  }

  struct ComputedJumps {
    std::vector<const LabelDecl*> targets;
    std::vector<std::pair<const Stmt*, size_t>> jumps;
  };

  static bool endsScopes(const Stmt* statement) {
    return !isa<Expr, DeclStmt, LabelStmt, SwitchCase, AttributedStmt>(statement);
  }

  [[nodiscard]] bool beganIn(const Scope& scope, const Stmt* body) const {
    const auto* block = dyn_cast<CompoundStmt>(body);
    return (block && findPool(tokens(), block)) ||
           unit().sources.isPointWithin(scope.where.getBegin(), body->getBeginLoc(),
                                        body->getEndLoc());
  }

  void open(const VarDecl* slot, SourceRange where) {
    scopes_.push_back({.slot = slot, .where = where, .outer = current_});
    current_ = scopes_.size() - 1;
  }

  void checkEntry(SourceRange jump, size_t from, size_t to) {
    if (from < to || from >= scopes_[to].end)
      refuseEntry(jump, scopes_[to]);
  }

  void refuseEntry(SourceRange jump, const Scope& scope) {
    if (scope.slot)
      findings()
          .refuse(jump,
                  "this jump would skip the start of " + quoted(scope.slot) +
                      ", which would then release garbage; declare it before the jump, or put "
                      "braces around its uses",
                  scope.slot)
          .note(scope.where, quoted(scope.slot) + " is declared here");
    else
      refuse(jump, "this jump would enter a pool without pushing it; jump to before the pool")
          .note(scope.where, "the pool starts here");
  }

  /// A computed goto runs no clean-up, so it may neither enter a scope nor leave one.
  void checkComputed(const ComputedJumps& computed) {
    llvm::SmallSetVector<size_t, 2> targets;
    for (const LabelDecl* label : computed.targets)
      targets.insert(labels_.lookup(label));
    for (const auto& [jump, from] : computed.jumps)
      if (const auto* other = llvm::find_if(targets, [&](size_t to) { return to != from; });
          other != targets.end())
        refuse(jump->getSourceRange(),
               "a computed 'goto' cannot start or end a pool or a strong or weak slot; put braces "
               "around that, with the jump and every label outside them")
            .note(scopes_[std::max(from, *other)].where, "it would cross this");
  }

  std::vector<Scope> scopes_{1};
  size_t current_ = 0;
  /// What was current when each enclosing statement began.
  SmallVector<size_t> entered_;
  llvm::DenseMap<const LabelDecl*, size_t> labels_;
  llvm::DenseMap<const SwitchCase*, const Stmt*> switchBodies_;
  std::vector<std::pair<const GotoStmt*, size_t>> gotos_;
  llvm::MapVector<const Decl*, ComputedJumps> computed_;
};

} // namespace

std::unique_ptr<Rule> ruleForJumps(const Model& model, Findings& findings) {
  return std::make_unique<Jumps>(model, findings);
}

} // namespace arc_rewrite
