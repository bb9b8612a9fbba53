// A reference that is about to be released can go to the slot that would have retained the object.
// The count then skips a rise and a fall between which nothing could have looked at it.
#include "optimise/KnownLibrary.h"
#include "optimise/Passes.h"
#include "optimise/Witnesses.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// `new` in a branch of `?:` was held by a temporary, and the whole was retained again. The
/// branch's temporary is the newest, so it was the first to be released.
void moveOutOfBranches(const PlanIndex& index, Transfer& whole) {
  const auto* choice = dyn_cast<ConditionalOperator>(whole.flows.front()->expression);
  if (!choice || whole.source != Source::Plain || !takesReference(whole) || whole.isBlock)
    return;

  SmallVector<Transfer*, 2> branches;
  for (const Expr* branch : {choice->getTrueExpr(), choice->getFalseExpr()}) {
    Transfer* transfer = index.transferOf(branch);
    // What is nil only by its type need not be so in another instantiation.
    const bool isAlwaysNil = isNil(branch) && (whole.flows.size() == 1 ||
                                               !isa<DeclRefExpr>(branch->IgnoreParenImpCasts()));
    if (transfer ? transfer->generic || transfer->use != Use::Value : !isAlwaysNil)
      return;
    if (transfer)
      branches.push_back(transfer);
  }
  const auto isCounted = [](const Transfer* branch) {
    return needsTemporary(branch->source) ||
           isa<ConditionalOperator>(branch->flows.front()->expression);
  };
  if (llvm::none_of(branches, isCounted))
    return;
  constexpr const char* because = "each branch gives its own reference";
  whole.revise(Source::Owned, whole.use, because);
  for (Transfer* branch : branches) {
    branch->revise(branch->source, Use::Retained, because);
    moveOutOfBranches(index, *branch);
  }
}

/// A temporary must outlast the destructor of the slot's old value, which could clear the slot
/// again. A donation sees to that when it happens, and a private local needs none.
std::optional<Use> useInStore(Facts& facts, const Flow& flow) {
  const BinaryOperator* store = storeOf(facts, flow);
  if (!store)
    return std::nullopt;
  return isPrivateLocal(facts.index, variableOf(store->getLHS())) ? Use::Owner : Use::Donated;
}

void moveIntoSlot(Facts& facts, Transfer& transfer) {
  if (!needsTemporary(transfer.source) ||
      (transfer.use != Use::Stored && transfer.use != Use::Argument))
    return;
  const std::optional<Use> use = useInStore(facts, *transfer.flows.front());
  if (use && llvm::all_of(transfer.flows,
                          [&](const Flow* each) { return useInStore(facts, *each) == use; }))
    transfer.revise(transfer.source, *use, "the slot takes the temporary's reference");
}

/// The result holds the object for as long as the local would have.
bool isReturned(const PlanIndex& index, const Flow& flow) {
  return isWholeExpression(flow) &&
         index.bodyOf(flow.function)->results.contains(flow.fullExpression);
}

/// `list.push_back(local);`, after which the local is not used and nothing can empty the list.
bool isAppendedLast(Facts& facts, const Flow& flow, const Local& local) {
  const auto* call = dyn_cast<CXXMemberCallExpr>(flow.fullExpression->IgnoreImplicit());
  const auto* block = dyn_cast<CompoundStmt>(local.scope);
  if (!call || !block || *std::prev(local.declaration->decl_end()) != local.variable ||
      !appendsItsArgument(call->getDirectCallee()) ||
      call->getArg(0)->IgnoreParenImpCasts() != flow.expression)
    return false;
  const auto isOtherUse = [&](const Stmt* part) {
    return part != flow.expression && isUseOf(part, local.variable);
  };
  // What is declared after the local is destroyed before it, and so must end quietly as well.
  Loans& loans = facts.loansOf(flow.function);
  QuietCheck& check = loans.check();
  const auto endsQuietly = [&](const Stmt* statement) {
    const auto* declarations = dyn_cast<DeclStmt>(statement);
    if (!declarations)
      return !isa<LabelStmt, SwitchCase>(statement);
    // What is not quiet may have left a closure, or a variable with a tail, as the last holder.
    const auto hasTail = [&](const Decl* each) {
      return !loans.tailsOf(dyn_cast<VarDecl>(each)).empty();
    };
    return check.isQuiet(statement) && llvm::none_of(declarations->decls(), hasTail) &&
           lastWitnessIn(facts.index.unit(), statement).isInvalid();
  };
  bool isAfterCall = true;
  for (const Stmt* statement : llvm::reverse(block->body())) {
    if (statement == local.declaration)
      break;
    if (isAfterCall ? contains(statement, isOtherUse) || !check.isQuiet(statement)
                    : !endsQuietly(statement))
      return false;
    isAfterCall &= statement != flow.fullExpression;
  }
  return !isAfterCall;
}

void moveOutOfLocal(Facts& facts, Transfer& transfer) {
  if (needsTemporary(transfer.source) ||
      (!takesReference(transfer) && transfer.use != Use::HeldArgument))
    return;
  const char* reason = reasonForAll(transfer, [&](const Flow& flow) -> const char* {
    const Local* local = givingLocal(facts.index, flow);
    if (local && isReturned(facts.index, flow))
      return "the result takes the local's reference";
    return local && local->declaration && isAppendedLast(facts, flow, *local)
               ? "the container takes the local's reference, and keeps it to the end of the scope"
               : nullptr;
  });
  if (reason)
    transfer.revise(Source::Expiring, transfer.use, reason);
}

} // namespace

void moveValues(Facts& facts) {
  for (Transfer* transfer : facts.index.transfers()) {
    if (transfer->generic)
      continue;
    // A slot within a larger expression may be a temporary's, and be cleared before that ends.
    if (isWholeExpression(*transfer->flows.front()) &&
        facts.index.endsWithFullExpression(*transfer->flows.front()))
      moveOutOfBranches(facts.index, *transfer);
    moveIntoSlot(facts, *transfer);
    moveOutOfLocal(facts, *transfer);
  }
}

} // namespace arc_rewrite
