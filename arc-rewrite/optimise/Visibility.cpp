#include "optimise/Visibility.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {

bool isPrivateToFile(const PlanIndex& index, const Decl* function) {
  if (!function || index.isInstantiated(function))
    return false;
  const FunctionDecl* outermost = nullptr;
  for (const auto* context = cast<DeclContext>(function); context; context = context->getParent())
    if (const auto* named = dyn_cast<FunctionDecl>(context); named && !isLambdaCallOperator(named))
      outermost = named;
  // A function that is not inline has one definition in the program, whoever can call it.
  return outermost && (!outermost->isExternallyVisible() || !outermost->isInlined());
}

bool mayChangeConvention(const PlanIndex& index, const FunctionDecl* function) {
  const auto* method = dyn_cast<CXXMethodDecl>(function);
  if ((method && (method->isVirtual() || method->getParent()->isLambda())) ||
      index.isInstantiated(function) || function->isFunctionTemplateSpecialization() ||
      function->getMemberSpecializationInfo() || function->isConstexpr() || function->isExternC() ||
      !isa_and_nonnull<CompoundStmt>(function->getBody()))
    return false;
  // A tag for the symbol has to be on the first declaration.
  return !function->isExternallyVisible() ||
         (function->isInlined() && function->isFirstDecl() && !function->getFriendObjectKind() &&
          !index.bodyOf(function)->hasInnerSymbols &&
          index.unit().tokens.indexOf(function->getBeginLoc()));
}

} // namespace arc_rewrite
