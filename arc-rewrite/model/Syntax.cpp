#include "model/Syntax.h"

#include "model/Managed.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {

const Expr* operandOf(const Expr* expression, UnaryOperatorKind kind) {
  const auto* unary = dyn_cast<UnaryOperator>(expression->IgnoreParenImpCasts());
  return unary && unary->getOpcode() == kind ? unary->getSubExpr() : nullptr;
}

const VarDecl* variableOf(const Expr* lvalue) {
  lvalue = lvalue->IgnoreParens();
  if (const auto* assignment = dyn_cast<BinaryOperator>(lvalue);
      assignment && assignment->isAssignmentOp())
    return variableOf(assignment->getLHS());
  const auto* reference = dyn_cast<DeclRefExpr>(lvalue);
  const auto* variable = reference ? dyn_cast<VarDecl>(reference->getDecl()) : nullptr;
  return variable && !variable->getType()->isReferenceType() ? variable : nullptr;
}

const Expr* pointerToOwner(const Expr* lvalue) {
  while (const auto* member = dyn_cast_or_null<MemberExpr>(lvalue->IgnoreParenImpCasts())) {
    if (member->isArrow())
      return member->getBase();
    lvalue = member->getBase();
  }
  return operandOf(lvalue, UO_Deref);
}

const Expr* beforePlainBase(const Expr* expression) {
  const QualType type = expression->getType();
  if (!type->isPointerType() || !type->getPointeeType()->isRecordType() || isManagedPointer(type))
    return nullptr;
  const Expr* operand = expression->IgnoreParenCasts();
  const auto* made = operand->getType()->getPointeeCXXRecordDecl();
  return isManagedPointer(operand->getType()) && isNativeClass(made) ? operand : nullptr;
}

bool isComma(const Expr* expression) {
  const auto* operation = dyn_cast<BinaryOperator>(expression);
  return operation && operation->isCommaOp();
}

bool isBracedList(const Expr* written) {
  return isa<InitListExpr>(written) ||
         (isa<CXXConstructExpr>(written) && !isa<CXXTemporaryObjectExpr>(written));
}

bool isDecltypeAuto(QualType type) {
  const AutoType* deduced = type->getContainedAutoType();
  return deduced && deduced->isDecltypeAuto();
}

bool returnsDecltypeAuto(const Decl* function) {
  const auto* named = dyn_cast_or_null<FunctionDecl>(function);
  return named && isDecltypeAuto(named->getDeclaredReturnType());
}

bool hasStatics(const DeclContext* scope) {
  return llvm::any_of(scope->decls(), [](const Decl* each) {
    if (const auto* variable = dyn_cast<VarDecl>(each))
      return variable->isStaticLocal();
    const DeclContext* inner =
        each->getAsFunction() ? each->getAsFunction() : dyn_cast<DeclContext>(each);
    return inner && hasStatics(inner);
  });
}

bool anyPart(const Stmt* statement, llvm::function_ref<bool(const Stmt*)> matches) {
  if (!statement)
    return false;
  const auto inPart = [&](const Stmt* part) { return anyPart(part, matches); };
  if (const auto* lambda = dyn_cast<LambdaExpr>(statement))
    return matches(lambda) || llvm::any_of(lambda->capture_inits(), inPart);
  return matches(statement) || llvm::any_of(statement->children(), inPart);
}

bool isCoroutine(const Decl* function) {
  return function && isa_and_nonnull<CoroutineBodyStmt>(function->getBody());
}

bool suspends(const Stmt* statement) {
  return anyPart(statement, [](const Stmt* part) { return isa<CoroutineSuspendExpr>(part); });
}

} // namespace arc_rewrite
