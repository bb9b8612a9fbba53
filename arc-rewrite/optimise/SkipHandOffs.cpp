// A result goes through the pool only so that a caller that does not count can use it. A rewritten
// caller takes it straight back, so where both sides are in sight they can agree to skip that.
//
// - A getter hands nothing off in any build, so its callers have nothing to claim.
// - A function that no other file can call returns its result owned, or with no count at all if it
//   is quiet and something else holds the result. An inline function counts as one, since each file
//   has its own copy, but it then gets a symbol of its own.
#include "model/Managed.h"
#include "optimise/Passes.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Other files instantiate a template with other arguments, and one of those could need a hand-off.
bool isAlikeInAllInstantiations(const FunctionDecl* function) {
  const FieldDecl* field = fieldReturnedBy(function->getTemplateInstantiationPattern());
  return field && function->param_empty() &&
         (!field->getType()->isDependentType() || field->getType()->isPointerType());
}

bool isGetter(const PlanIndex& index, const FunctionDecl* function) {
  const Body* body = function ? index.bodyOf(function) : nullptr;
  if (!body || index.plan().model.conventions.result(function) != Passing::Unowned ||
      isa<CoroutineBodyStmt>(function->getBody()) ||
      (index.isInstantiated(function) && !isAlikeInAllInstantiations(function)))
    return false;
  return llvm::all_of(body->results, [&](const Expr* result) {
    const Transfer* transfer = index.transferOf(result);
    return transfer ? transfer->use == Use::Value : isNil(result);
  });
}

void skipClaimsOfGetters(const PlanIndex& index) {
  llvm::DenseMap<const FunctionDecl*, bool> getters;
  const auto why = [&](const Flow& flow) {
    const FunctionDecl* callee = definitionCalledBy(flow.expression);
    const auto [known, isNew] = getters.try_emplace(callee);
    known->second = isNew ? isGetter(index, callee) : known->second;
    return known->second ? "the function is a getter, which hands nothing off" : nullptr;
  };
  for (Transfer* transfer : index.transfers())
    if (transfer->source == Source::Result)
      if (const char* reason = reasonForAll(*transfer, why))
        transfer->revise(Source::Unpooled, transfer->use, reason);
}

bool mayChangeResult(const PlanIndex& index, const FunctionDecl* function, const Body& body) {
  return isManagedPointer(function->getReturnType()) && function->getIdentifier() &&
         mayChangeConvention(index, function) && !isGetter(index, function) &&
         llvm::all_of(body.results, [&](const Expr* result) {
           return index.transferOf(result) || isNil(result);
         });
}

/// Whether the call is rewritten, claims its result, and is of this function in every
/// instantiation.
bool canAdapt(const PlanIndex& index, const Expr* call, const FunctionDecl* function) {
  const Transfer* transfer = index.transferOf(call);
  return transfer && transfer->source == Source::Result &&
         llvm::all_of(transfer->flows, [&](const Flow* flow) {
           return definitionCalledBy(flow->expression) == function;
         });
}

void returnDirectly(Facts& facts, const FunctionDecl* function, const Body& body) {
  PlanIndex& index = facts.index;
  const auto calls = facts.references.onlyCallsOf(function);
  if (!calls ||
      !llvm::all_of(*calls, [&](const Expr* call) { return canAdapt(index, call, function); }))
    return;
  const bool isBorrowed = facts.effects.of(function).returnsHeld;
  const char* because = isBorrowed ? "the function cannot release, and returns what a slot holds"
                                   : "all the function's callers are in sight, and take it owned";
  for (const Expr* result : body.results)
    if (Transfer* transfer = index.transferOf(result))
      transfer->revise(transfer->source, isBorrowed ? Use::Value : Use::ReturnedOwned, because);
  for (const Expr* call : *calls) {
    Transfer* transfer = index.transferOf(call);
    transfer->revise(isBorrowed ? Source::Unpooled : Source::Owned, transfer->use, because);
  }
  if (function->isExternallyVisible())
    index.add(*index.unit().tokens.rangeOf(function->getBeginLoc()),
              MarkConvention{isBorrowed ? MarkConvention::Kind::BorrowedResult
                                        : MarkConvention::Kind::OwnedResult});
}

} // namespace

void skipHandOffs(Facts& facts) {
  skipClaimsOfGetters(facts.index);
  for (const auto& [declaration, body] : facts.index.bodies())
    if (const auto* function = dyn_cast<FunctionDecl>(declaration);
        function && mayChangeResult(facts.index, function, body))
      returnDirectly(facts, function, body);
}

} // namespace arc_rewrite
