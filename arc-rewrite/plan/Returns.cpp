#include "plan/Returns.h"

#include "model/Managed.h"
#include "plan/CallForms.h"

#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Erring on the side of yes: a class with managed fields is trivial to Clang, but not in the
/// output.
bool mayNeedDestroying(QualType type) {
  const Type* element = type.getNonReferenceType()->getBaseElementTypeUnsafe();
  return element->isRecordType() || isManagedPointer(QualType(element, 0));
}

bool makesTemporary(const Unit& unit, const Expr* part, const Expr* result) {
  if (isa<CXXBindTemporaryExpr, MaterializeTemporaryExpr, CXXDefaultArgExpr, BlockExpr>(part))
    return mayNeedDestroying(part->getType());
  return part == result ? holdsArguments(part) : makesManagedTemporary(unit, part);
}

} // namespace

Returns::Returns(const Plan& plan) : plan_(plan) {
  for (const Flow& flow : plan.flows.all)
    if (llvm::is_contained({Use::Receiver, Use::Argument}, flow.demand.use) &&
        !flow.expression->isImplicitCXXThis())
      holding_.insert(flow.fullExpression);
}

bool Returns::hasLocalCleanups(const Decl* function) {
  const auto [known, isNew] = localCleanups_.try_emplace(function, true);
  if (!isNew)
    return known->second;

  const Unit& unit = plan_.model.unit;
  const auto isOwned = [&](const ParmVarDecl* parameter) {
    return isManagedPointer(parameter->getType()) &&
           plan_.variables.storageOf(parameter) != Storage::Plain;
  };
  const auto isDestroyed = [](const Decl* declared) {
    const auto* variable = dyn_cast<VarDecl>(declared);
    return variable && variable->hasLocalStorage() &&
           (mayNeedDestroying(variable->getType()) || variable->hasAttr<CleanupAttr>());
  };
  const auto needsCleanup = [&](const Stmt* statement) {
    if (const auto* declarations = dyn_cast<DeclStmt>(statement))
      return llvm::any_of(declarations->decls(), isDestroyed);
    const auto* block = dyn_cast<CompoundStmt>(statement);
    return isa<CXXCatchStmt>(statement) || (block && findPool(unit.tokens, block));
  };
  const auto* named = cast<FunctionDecl>(function);
  known->second = consumesThis(named) || llvm::any_of(named->parameters(), isOwned) ||
                  anyPart(named->getBody(), needsCleanup);
  return known->second;
}

bool Returns::hasCleanups(const Flow& result) {
  return hasLocalCleanups(result.function) || holding_.contains(result.fullExpression) ||
         anyPart(result.fullExpression, [&](const Stmt* part) {
           return isa<Expr>(part) &&
                  makesTemporary(plan_.model.unit, cast<Expr>(part), result.expression);
         });
}

bool Returns::isHeldElsewhere(const Flow& result, Source source) {
  const Expr* value = result.expression;
  const bool isHeldByCaller =
      isa<CXXThisExpr>(value) ||
      (isa_and_nonnull<ParmVarDecl>(variableOf(value)) && !value->getType()->isBlockPointerType());
  // A reference may lead to an argument's temporary, whose block is still on the stack.
  const bool isStrongSlot = source == Source::StrongSlot && value->isLValue() &&
                            (!value->getType()->isBlockPointerType() || isa<MemberExpr>(value));
  return (isStrongSlot || (source == Source::Plain && isHeldByCaller)) && !hasCleanups(result);
}

} // namespace arc_rewrite
