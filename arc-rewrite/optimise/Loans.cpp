#include "optimise/Loans.h"

#include "optimise/Witnesses.h"
#include "plan/PlanBuilder.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {
namespace {

const Stmt* loopBody(const Stmt* statement) {
  if (const auto* loop = dyn_cast<ForStmt>(statement))
    return loop->getBody();
  if (const auto* loop = dyn_cast<CXXForRangeStmt>(statement))
    return loop->getBody();
  if (const auto* loop = dyn_cast<WhileStmt>(statement))
    return loop->getBody();
  const auto* loop = dyn_cast<DoStmt>(statement);
  return loop ? loop->getBody() : nullptr;
}

bool isBranch(const Stmt* statement, const Stmt* part) {
  const auto* choice = dyn_cast<IfStmt>(statement);
  return part && (choice ? part == choice->getThen() || part == choice->getElse()
                         : part == loopBody(statement));
}

bool returnsOrThrows(const Stmt* statement) {
  const auto* expression = dyn_cast<Expr>(statement);
  return expression ? isa<CXXThrowExpr>(expression->IgnoreImplicit()) : isa<ReturnStmt>(statement);
}

bool alwaysLeavesFunction(ArrayRef<const Stmt*> statements) {
  const auto jumps = [](const Stmt* part) { return isa<BreakStmt, ContinueStmt>(part); };
  return returnsOrThrows(statements.back()) &&
         llvm::none_of(statements, [&](const Stmt* each) { return contains(each, jumps); });
}

/// A type that comes from a template argument or a slot is an owning one, with no edit to remove.
bool canBePlain(const Unit& unit, QualType type) {
  const Type* spelling = spellingOf(unit, type);
  const auto* deduced = dyn_cast<AutoType>(spelling);
  return deduced ? !deduced->isDecltypeAuto() : isa<PointerType>(spelling);
}

bool hasLoop(ArrayRef<Stmt*> statements) {
  return llvm::any_of(statements, [](const Stmt* each) { return contains(each, loopBody); });
}

} // namespace

const CXXForRangeStmt* loopOf(const Local& local) {
  return local.variable->isCXXForRangeDecl() ? cast<CXXForRangeStmt>(local.scope) : nullptr;
}

bool canBorrow(const PlanIndex& index, const Local& local) {
  const VarDecl* variable = local.variable;
  const Variables& variables = index.plan().variables;
  // Any other block could be on the stack, and the variable would have a copy.
  const bool isBlockOnHeap = loopOf(local) && local.assignments.empty();
  // After a label, the rest of the variable's scope is not under its own statement.
  if (isa_and_nonnull<SwitchCase, LabelStmt>(local.scope) || variable->isImplicit() ||
      (variable->getType()->isBlockPointerType() && !isBlockOnHeap) ||
      ownershipOf(index.unit(), variable) != Ownership::Strong || variables.isDependent(variable) ||
      variables.mayChangeDuring(variable, nullptr) || isConsumed(dyn_cast<ParmVarDecl>(variable)))
    return false;
  const bool isOwningInHead = variables.isInStatementHead(variable) && variable->hasInit() &&
                              local.declaration->isSingleDecl() && !index.isCaptured(variable) &&
                              canBePlain(index.unit(), variable->getType());
  const auto isPlanned = [&](const Expr* value) {
    const Transfer* transfer = value ? index.transferOf(value) : nullptr;
    return transfer ? !transfer->generic : !value || isNil(value);
  };
  const bool startsPlanned = loopOf(local)
                                 ? variable->getInit()->IgnoreImplicit()->isLValue()
                                 : isa<ParmVarDecl>(variable) || isPlanned(variable->getInit());
  return (variables.storageOf(variable) == Storage::Guarded || isOwningInHead) && startsPlanned &&
         llvm::all_of(local.assignments,
                      [&](const BinaryOperator* each) { return isPlanned(each->getRHS()); });
}

Loans::Loans(Effects& effects, const Decl* function)
    : index_(effects.index()), function_(function), body_(index_.bodyOf(function)),
      check_(effects, lending_) {
  if (!body_)
    return;
  for (const auto& [variable, local] : body_->locals)
    if (canBorrow(index_, local))
      lending_.borrowed.insert(variable);
  if (!lending_.borrowed.empty())
    lastWitness_ = lastWitnessIn(index_.unit(), function->getBody());
  for (bool changed = true; changed;) {
    changed = false;
    check_.forget();
    for (const auto& [variable, local] : body_->locals)
      changed |= isBorrowed(variable) && review(local);
  }
}

/// Says whether anything more has to be counted.
bool Loans::review(const Local& local) {
  std::vector<Tail> tails;
  const bool borrows = scanScope(local, tails) && (tails.empty() || mayHaveTails(local));
  bool changed = false;
  for (const BinaryOperator* store : local.assignments) {
    const auto where = index_.unit().tokens.rangeOf(store->getSourceRange());
    if (where && llvm::any_of(tails, [&](const Tail& tail) { return tail.range.contains(*where); }))
      changed |= lending_.countedStores.insert(store).second;
  }
  tails_[local.variable] = std::move(tails);
  return (!borrows && lending_.borrowed.erase(local.variable)) || changed;
}

/// A tail's guard must be made on every path to it, name the right variable, and be right for every
/// instantiation.
bool Loans::mayHaveTails(const Local& local) const {
  const TokenStream& tokens = index_.unit().tokens;
  const auto name = tokens.indexOf(local.variable->getLocation());
  const auto scope = statementTokens(tokens, local.scope);
  const auto isHidden = [&] {
    return llvm::any_of(body_->names.lookup(local.variable->getIdentifier()),
                        [&](TokenIndex other) { return *name < other && other <= scope->last; });
  };
  // A later local would be destroyed after the guard, and no longer before it.
  const bool hasWitness =
      lastWitness_.isValid() &&
      index_.unit().sources.isBeforeInTranslationUnit(local.variable->getLocation(), lastWitness_);
  return !body_->hasLabels && !hasWitness && !isBranch(local.scope, local.declaration) &&
         !index_.isInstantiated(function_) && allowsGuards(function_) && name && scope &&
         !isHidden();
}

bool Loans::scanScope(const Local& local, std::vector<Tail>& tails) {
  if (!check_.isQuiet(local.declaration))
    return false;
  const CXXForRangeStmt* loop = loopOf(local);
  const Stmt* scope = loop ? loop->getBody() : local.scope;
  const auto* block = dyn_cast<CompoundStmt>(scope);
  if (!block)
    return scanBranches(scope, Place::Last, tails);
  if (loop && findPool(index_.unit().tokens, block))
    return false;
  ArrayRef<Stmt*> statements(block->body_begin(), block->body_end());
  if (local.declaration && !loop) {
    const auto isEarlier = [&](const Stmt* each) { return each != local.declaration; };
    statements = statements.drop_while(isEarlier).drop_front();
  }
  return scanBlock(block, statements, Place::Whole, tails);
}

bool Loans::scanBlock(const CompoundStmt* block, ArrayRef<Stmt*> statements, Place place,
                      std::vector<Tail>& tails) {
  if (check_.isQuiet(block))
    return true;
  const ArrayRef<Stmt*> rest = statements.drop_while([&](const Stmt* each) {
    const bool isLast = place != Place::Within && each == statements.back();
    return scan(each, isLast ? Place::Last : Place::Within, tails);
  });
  if (rest.empty())
    return true;
  // Without a loop, to count later is to count as much.
  const bool isTail = place == Place::Whole ? hasLoop(statements.drop_back(rest.size()))
                                            : alwaysLeavesFunction(rest);
  if (!isTail)
    return false;
  // It starts where the statement before it ends, so as to be ahead of any attribute or keyword.
  const TokenStream& tokens = index_.unit().tokens;
  const auto whole = tokens.rangeOf(block->getSourceRange());
  const auto before = rest.begin() == block->body_begin()
                          ? std::nullopt
                          : statementTokens(tokens, rest.begin()[-1]);
  if (whole)
    tails.push_back({{(before ? before->last : whole->first) + 1, whole->last}});
  return whole.has_value();
}

/// Whether the statement is quiet apart from tails, which it then adds.
bool Loans::scan(const Stmt* statement, Place place, std::vector<Tail>& tails) {
  if (check_.isQuiet(statement))
    return true;
  const std::size_t count = tails.size();
  const auto* block = dyn_cast<CompoundStmt>(statement);
  const bool passes =
      block ? !findPool(index_.unit().tokens, block) &&
                  scanBlock(block, {block->body_begin(), block->body_end()}, place, tails)
            : scanBranches(statement, place, tails);
  if (!passes)
    tails.resize(count);
  return passes;
}

bool Loans::scanBranches(const Stmt* statement, Place place, std::vector<Tail>& tails) {
  const auto* choice = dyn_cast<IfStmt>(statement);
  if (!choice && !loopBody(statement))
    return check_.isQuiet(statement);
  // Such a branch is a tail, which is worth having since the other way needs no count.
  const bool endsScope = choice && place == Place::Last &&
                         (check_.isQuiet(choice->getThen()) || check_.isQuiet(choice->getElse()));
  return llvm::all_of(statement->children(), [&](const Stmt* part) {
    if (!isBranch(statement, part) || check_.isQuiet(part))
      return check_.isQuiet(part);
    if (!choice || !alwaysLeavesFunction(part)) {
      if (scan(part, endsScope ? Place::Last : Place::Within, tails))
        return true;
      if (!endsScope)
        return false;
    }
    const auto range = statementTokens(index_.unit().tokens, part);
    if (range)
      tails.push_back({*range, /*isStatement=*/true});
    return range.has_value();
  });
}

} // namespace arc_rewrite
