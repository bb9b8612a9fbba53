// A lambda's managed parameters have owning types, because library code holds nothing for it. They
// can be plain if every caller either is rewritten, and so can hold the argument itself, or passes
// a strong slot to a lambda that is quiet. The signature is part of a lambda's symbol and decides
// the numbers of its neighbours, so this is only for lambdas that no other file can have.
#include "model/Managed.h"
#include "optimise/Passes.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

constexpr const char* heldByCaller = "whatever calls the lambda holds the argument";

const Expr* argumentFor(const Expr* call, const ParmVarDecl* parameter) {
  return Call::of(call)->arguments[parameter->getFunctionScopeIndex()].value;
}

/// Whether the parameter is only read, and its type is spelled out as a pointer.
bool couldBePlain(const PlanIndex& index, const ParmVarDecl* parameter) {
  const Plan& plan = index.plan();
  return plan.model.conventions.parameter(parameter) == Passing::Held &&
         ownershipOf(index.unit(), parameter) == Ownership::Strong &&
         !plan.variables.mayChange(parameter) && !index.isCaptured(parameter);
}

bool isHeldByCaller(Facts& facts, const FunctionDecl* lambda, const Expr* argument) {
  if (const Transfer* transfer = facts.index.transferOf(argument))
    return !transfer->generic && transfer->flows.size() == 1 && transfer->use == Use::HeldArgument;
  const Expr* slot = argument->IgnoreParenImpCasts();
  return isNil(slot) || (slot->isLValue() && isManagedPointer(slot->getType()) &&
                         ownershipOf(slot->getType()) == Ownership::Strong &&
                         !facts.index.unit().inDialect(slot->getExprLoc()) &&
                         facts.effects.of(lambda).returnsHeld);
}

void makePlain(Facts& facts, const FunctionDecl* lambda, const ParmVarDecl* parameter) {
  const auto calls = facts.references.onlyCallsOf(lambda);
  if (!calls || !llvm::all_of(*calls, [&](const Expr* call) {
        return isHeldByCaller(facts, lambda, argumentFor(call, parameter));
      }))
    return;
  facts.index.keepPlain(parameter, heldByCaller);
  for (const Expr* call : *calls)
    if (Transfer* transfer = facts.index.transferOf(argumentFor(call, parameter)))
      transfer->revise(transfer->source, Use::Argument, heldByCaller);
}

} // namespace

void borrowInLambdas(Facts& facts) {
  for (const auto& [declaration, body] : facts.index.bodies()) {
    const auto* lambda = dyn_cast<CXXMethodDecl>(declaration);
    if (!lambda || !isLambdaCallOperator(lambda) || !isPrivateToFile(facts.index, lambda) ||
        lambda->isExternallyVisible() || !isa<CompoundStmt>(lambda->getBody()))
      continue;
    for (const ParmVarDecl* parameter : lambda->parameters())
      if (isManagedPointer(parameter->getType()) && couldBePlain(facts.index, parameter))
        makePlain(facts, lambda, parameter);
  }
}

} // namespace arc_rewrite
