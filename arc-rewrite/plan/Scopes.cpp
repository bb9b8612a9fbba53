#include "plan/Scopes.h"

#include "model/Managed.h"
#include "model/Syntax.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>
#include <clang/AST/StmtCXX.h>
#include <clang/Sema/Sema.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool mayThrowWhenDestroyed(const Unit& unit, QualType type) {
  const CXXRecordDecl* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  const CXXDestructorDecl* destructor =
      record && record->hasDefinition() ? record->getDestructor() : nullptr;
  return destructor && !destructor->isTemplated() && mayThrow(unit, destructor);
}

bool hasThrowingCleanup(const Unit& unit, const DeclStmt* declarations) {
  return llvm::any_of(declarations->decls(), [&](const Decl* each) {
    const auto* cleanup = each->getAttr<CleanupAttr>();
    return cleanup && mayThrow(unit, cleanup->getFunctionDecl());
  });
}

} // namespace

bool allowsGuards(const Decl* function) {
  const auto* named = dyn_cast<FunctionDecl>(function);
  return !named || !named->isConstexpr() || isLambdaCallOperator(named);
}

bool mayThrow(const Unit& unit, const FunctionDecl* function) {
  // Clang works a specification out only once something asks for it.
  const auto* signature = function->getType()->castAs<FunctionProtoType>();
  if (!function->isTemplated())
    signature = unit.sema.ResolveExceptionSpec(function->getLocation(), signature);
  return !signature || isUnresolvedExceptionSpec(signature->getExceptionSpecType()) ||
         !signature->isNothrow();
}

bool hasThrowingDestructor(const Unit& unit, const Stmt* statement) {
  return anyPart(statement, [&](const Stmt* part) {
    if (const auto* declarations = dyn_cast<DeclStmt>(part))
      return hasThrowingCleanup(unit, declarations);
    const auto* made = dyn_cast<Expr>(part);
    return made && made->isPRValue() && !made->getType().isNull() &&
           mayThrowWhenDestroyed(unit, made->getType());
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

bool hasManagedThis(const FunctionDecl* function) {
  const auto* method = dyn_cast<CXXMethodDecl>(function);
  return method && method->isImplicitObjectMemberFunction() && isManagedClass(method->getParent());
}

bool isHeldByFrame(const Model& model, const ParmVarDecl* parameter) {
  return isManagedPointer(parameter->getType()) &&
         ownershipOf(model.unit, parameter) != Ownership::Unretained &&
         model.conventions.parameter(parameter) != Passing::Held;
}

bool needsFrame(const Model& model, const FunctionDecl* function) {
  const auto isHeld = [&](const ParmVarDecl* each) { return isHeldByFrame(model, each); };
  return function->doesThisDeclarationHaveABody() && isCoroutine(function) &&
         (hasManagedThis(function) || llvm::any_of(function->parameters(), isHeld));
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
