#include "plan/StoredReferences.h"

#include "model/Conventions.h"

#include <clang/Analysis/Analyses/ExprMutationAnalyzer.h>

using namespace clang;

namespace arc_rewrite {

bool isStoredTo(const Unit& unit, QualType type, const ParmVarDecl* parameter) {
  if (type.isNull() || !type->isLValueReferenceType() || type->getPointeeType().isConstQualified())
    return false;
  const bool isForwarded = isForwarding(parameter);
  if (isForwarded && !unit.inDialect(parameter->getLocation()))
    return false;
  const ParmVarDecl* defined = parameter ? inDefinition(parameter) : nullptr;
  if (!defined)
    return true;
  ExprMutationAnalyzer::Memoized memoized;
  const Stmt* store = FunctionParmMutationAnalyzer::getFunctionParmMutationAnalyzer(
                          *cast<FunctionDecl>(defined->getDeclContext()), unit.context, memoized)
                          ->findMutation(defined);
  // Whatever the analysis cannot follow counts as a store, and a forwarded slot often goes far.
  return store && (!isForwarded || isa<BinaryOperator>(store));
}

} // namespace arc_rewrite
