#include "plan/Scopes.h"

#include "model/Syntax.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool mayThrowWhenDestroyed(QualType type) {
  const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  const CXXDestructorDecl* destructor =
      record && record->hasDefinition() ? record->getDestructor() : nullptr;
  if (!destructor)
    return false;
  // The specification is resolved for any destructor that is called.
  const auto* signature = destructor->getType()->castAs<FunctionProtoType>();
  return !isUnresolvedExceptionSpec(signature->getExceptionSpecType()) && !signature->isNothrow();
}

} // namespace

bool allowsGuards(const Decl* function) {
  const auto* named = dyn_cast<FunctionDecl>(function);
  return !named || !named->isConstexpr() || isLambdaCallOperator(named);
}

bool hasThrowingDestructor(const Stmt* statement) {
  return anyPart(statement, [](const Stmt* part) {
    const auto* made = dyn_cast<Expr>(part);
    return made && made->isPRValue() && !made->getType().isNull() &&
           mayThrowWhenDestroyed(made->getType());
  });
}

const Stmt* prologueScope(const Decl* function) {
  const Stmt* body = function->getBody();
  if (const auto* coroutine = dyn_cast_or_null<CoroutineBodyStmt>(body))
    // A function-try-block is inside braces that are not in the text.
    return coroutine->getBody()->getLBracLoc().isValid() ? coroutine->getBody()
                                                         : coroutine->getBody()->body_front();
  if (const auto* tried = dyn_cast_or_null<CXXTryStmt>(body);
      tried && isa<CXXConstructorDecl, CXXDestructorDecl>(function))
    return tried->getTryBlock();
  return body;
}

bool isOutsidePrologueScope(const Unit& unit, const VarDecl* parameter, SourceLocation where) {
  const Stmt* scope = prologueScope(cast<Decl>(parameter->getDeclContext()));
  const auto scopeTokens = scope ? unit.tokens.rangeOf(scope->getSourceRange()) : std::nullopt;
  const std::optional<TokenIndex> token = unit.tokens.indexOf(where);
  return !scopeTokens || !token || !scopeTokens->contains({*token, *token});
}

bool isOutsidePrologueScope(const Unit& unit, const Expr* use) {
  const VarDecl* variable = variableOf(use);
  return isa_and_nonnull<ParmVarDecl>(variable) &&
         isOutsidePrologueScope(unit, variable, use->getBeginLoc());
}

} // namespace arc_rewrite
