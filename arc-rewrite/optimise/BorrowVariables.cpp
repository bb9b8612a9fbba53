// A local, a loop variable or an assigned parameter needs no count while something else is sure to
// hold each of its values. Either that holder cannot change and outlives the variable, or the
// variable's scope is quiet. None of its releases would then have been the last.
//
// Where only the way out of the scope is not quiet, the variable is counted from there on. No local
// in between needs destroying, or the quiet part would have ended there, so the order is the same.
#include "optimise/Passes.h"
#include "plan/PlanBuilder.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool mayBeArgument(const Expr* value) {
  value = value->IgnoreParenCasts();
  if (const auto* choice = dyn_cast<ConditionalOperator>(value))
    return mayBeArgument(choice->getTrueExpr()) || mayBeArgument(choice->getFalseExpr());
  return isa<CXXThisExpr>(value) || isa_and_nonnull<ParmVarDecl>(variableOf(value));
}

/// A copy of `this` or of a parameter keeps the object alive under a caller that is not rewritten,
/// and holds nothing.
const char* whyHeldForLocal(const Holders& holders, const Expr* value, const Span& span) {
  return mayBeArgument(value) ? nullptr : holders.whyHeld(value, span);
}

struct Verdict {
  const Local* local = nullptr;
  const char* because = nullptr;
  /// Null if no store is counted.
  const Loans* loans = nullptr;
};

const char* whyAllValuesHeld(const Holders& holders, const Decl* function, const Local& local) {
  const VarDecl* variable = local.variable;
  const Span span{.function = function, .borrower = &local};
  const char* reason = "the caller holds it";
  if (const CXXForRangeStmt* loop = loopOf(local))
    reason = ownershipOf(holders.unit(), variable->getInit()->IgnoreImplicit()) == Ownership::Strong
                 ? holders.whyElementsHeld(loop->getRangeInit(), span)
                 : nullptr;
  else if (!isa<ParmVarDecl>(variable))
    reason =
        variable->hasInit() ? whyHeldForLocal(holders, variable->getInit(), span) : "it is nil";
  for (const BinaryOperator* store : local.assignments)
    reason = reason ? whyHeldForLocal(holders, store->getRHS(), span) : nullptr;
  return reason;
}

Verdict judge(Facts& facts, const Decl* function, const Local& local) {
  if (!canBorrow(facts.index, local))
    return {};
  if (const char* reason = whyAllValuesHeld(facts.holders, function, local);
      reason && !facts.index.inspectsCounts() &&
      !facts.index.plan().variables.holdsOwnArgument(local.variable))
    return {&local, reason};
  const Loans& loans = facts.loansOf(function);
  return loans.isBorrowed(local.variable)
             ? Verdict{&local, "nothing can release it while the variable goes uncounted", &loans}
             : Verdict{};
}

class Borrower {
public:
  Borrower(PlanIndex& index, const Verdict& verdict)
      : index_(index), tokens_(index.unit().tokens), local_(*verdict.local),
        variable_(local_.variable), because_(verdict.because), loans_(verdict.loans) {}

  void run() {
    index_.noteBorrowed(variable_);
    if (isa<ParmVarDecl>(variable_))
      borrowParameter();
    else if (const CXXForRangeStmt* loop = loopOf(local_))
      borrowElement(loop);
    else
      borrowLocal();
    for (const BinaryOperator* store : local_.assignments) {
      if (loans_ && loans_->isCounted(store))
        continue;
      index_.remove<Store>(store->getSourceRange(), because_);
      borrowValue(store->getRHS());
    }
    for (const Tail& tail : loans_ ? loans_->tailsOf(variable_) : std::vector<Tail>())
      index_.add(tail.range, HoldFromHere{variable_->getName().str(), tail.isStatement});
  }

private:
  void borrowValue(const Expr* value) {
    if (Transfer* transfer = value ? index_.transferOf(value) : nullptr)
      borrow(*transfer, because_);
  }

  void borrowParameter() {
    const Stmt* scope = prologueScope(cast<Decl>(variable_->getDeclContext()));
    for (Prologue::Parameter& parameter :
         index_.action<Prologue>(scope->getSourceRange())->parameters)
      if (parameter.name == variable_->getName())
        parameter.removedBecause = because_;
  }

  void borrowElement(const CXXForRangeStmt* loop) {
    LoopVariable& planned = index_.loopVariableOf(loop);
    borrow(planned.transfer, because_);
    planned.releasedAtExit = false;
  }

  void borrowLocal() {
    borrowValue(variable_->getInit());
    if (index_.plan().variables.storageOf(variable_) == Storage::Owning) {
      index_.keepPlain(variable_, because_);
      index_.remove<AddConst>(variable_->getInit()->getSourceRange(), because_);
      return;
    }
    const TokenIndex end = endOfDeclarator(tokens_, *tokens_.rangeOf(variable_->getSourceRange()));
    index_.remove<ReleaseAtExit>(TokenRange{end, end}, because_);
  }

  PlanIndex& index_;
  const TokenStream& tokens_;
  const Local& local_;
  const VarDecl* variable_;
  const char* because_;
  const Loans* loans_;
};

} // namespace

void borrowVariables(Facts& facts) {
  // The instantiations of a template share its text, so all of them must agree. Each may have
  // stores that the others discard.
  std::vector<Verdict> verdicts;
  llvm::DenseSet<SourceLocation> counted;
  for (const auto& [function, body] : facts.index.bodies()) {
    for (const auto& [variable, local] : body.locals) {
      if (const Verdict verdict = judge(facts, function, local); verdict.because)
        verdicts.push_back(verdict);
      else
        counted.insert(variable->getLocation());
    }
  }
  // What is added later goes outside, and guards must be made in the order of their variables.
  for (const Verdict& verdict : llvm::reverse(verdicts))
    if (!counted.contains(verdict.local->variable->getLocation()))
      Borrower(facts.index, verdict).run();
}

} // namespace arc_rewrite
