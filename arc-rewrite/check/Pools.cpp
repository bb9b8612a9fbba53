// Refuses what a pool's end would undo: suspending inside it, and storing to an outer autoreleasing
// slot.
#include "check/Expressions.h"
#include "check/PlacementRule.h"
#include "check/Rules.h"
#include "model/Managed.h"

#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The variable that a slot, or a pointer to one, is reached from. Null if it is no variable.
const VarDecl* rootOf(const Expr* expression) {
  while (true) {
    expression = originOf(expression);
    if (const auto* unary = dyn_cast<UnaryOperator>(expression))
      expression = unary->getSubExpr();
    else if (const auto* subscript = dyn_cast<ArraySubscriptExpr>(expression))
      expression = subscript->getBase();
    else if (const auto* sum = dyn_cast<BinaryOperator>(expression); sum && sum->isAdditiveOp())
      expression = sum->getLHS();
    else
      break;
  }
  const auto* use = dyn_cast<DeclRefExpr>(expression);
  return use ? dyn_cast<VarDecl>(use->getDecl()) : nullptr;
}

class Pools : public PlacementRule {
public:
  using PlacementRule::PlacementRule;

  bool TraverseCompoundStmt(CompoundStmt* body) override {
    const std::optional<TokenIndex> word = findPool(tokens(), body);
    const llvm::SaveAndRestore outer(pool_, word ? Pool{body, *word, function()} : pool_);
    return PlacementRule::TraverseCompoundStmt(body);
  }

  bool VisitCoroutineSuspendExpr(CoroutineSuspendExpr* suspension) override {
    checkSuspension(suspension->getKeywordLoc());
    return true;
  }

private:
  struct Pool {
    const CompoundStmt* body = nullptr;
    TokenIndex word = 0;
    const Decl* function = nullptr;
  };

  void checkSuspension(SourceLocation keyword) {
    if (pool_.body && pool_.function == function())
      refuseInPool(keyword, "a coroutine cannot suspend inside a pool, which belongs to one "
                            "thread and must be popped in order; end the pool first");
  }

  void checkPlacement(const Placement& placement) override {
    if (!pool_.body || isNull(unit().context, placement.value))
      return;
    if (placement.kind == Placement::Kind::Assignment && isManagedPointer(placement.type))
      checkSlot(placement.assigned, "storing to");
    else if (placement.kind == Placement::Kind::Argument && mayStoreThrough(placement))
      checkSlot(placement.value, "passing on");
  }

  static bool mayStoreThrough(const Placement& placement) {
    const QualType slot = underlyingManagedPointer(placement.type);
    if (slot.isNull() || slot.isConstQualified())
      return false;
    // A template that takes a slot by reference most often only reads it.
    return !isManagedPointer(placement.type.getNonReferenceType()) ||
           (placement.type->isReferenceType() && placement.ownership == Ownership::Autoreleasing);
  }

  void checkSlot(const Expr* slot, StringRef action) {
    if (const auto* choice = dyn_cast<ConditionalOperator>(slot->IgnoreParenImpCasts())) {
      checkSlot(choice->getTrueExpr(), action);
      checkSlot(choice->getFalseExpr(), action);
    } else if (ownershipOf(unit(), slot) == Ownership::Autoreleasing && isOutside(slot)) {
      refuseInPool(slot->getSourceRange(),
                   action + " an autoreleasing slot from outside this pool would leave it "
                            "dangling when the pool ends; use a strong variable, and copy that "
                            "after the pool");
    }
  }

  [[nodiscard]] bool isOutside(const Expr* slot) const {
    llvm::SmallPtrSet<const VarDecl*, 4> seen;
    for (const VarDecl* root = rootOf(slot); root && seen.insert(root).second;
         root = rootOf(root->getInit())) {
      if (!unit().sources.isPointWithin(root->getLocation(), pool_.body->getBeginLoc(),
                                        pool_.body->getEndLoc()))
        return true;
      const bool isAlias = !isManagedPointer(unit().context.getBaseElementType(root->getType()));
      if (!isAlias || !root->hasInit() || isNull(unit().context, root->getInit()))
        return false;
    }
    return true;
  }

  void refuseInPool(SourceRange where, const Twine& message) {
    refuse(where, message).note(findings().writtenRange(pool_.word), "the pool starts here");
  }

  Pool pool_;
};

} // namespace

std::unique_ptr<Rule> ruleForPools(const Model& model, Findings& findings) {
  return std::make_unique<Pools>(model, findings);
}

} // namespace arc_rewrite
