#include "plan/ThisEscape.h"

#include "model/Managed.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether `this` is used for anything but reaching a field.
bool usesThis(const Stmt* statement) {
  if (!statement)
    return false;
  if (const auto* member = dyn_cast<MemberExpr>(statement);
      member && isa<FieldDecl>(member->getMemberDecl()) &&
      isa<CXXThisExpr>(member->getBase()->IgnoreParenImpCasts()))
    return false;
  if (const auto* initialiser = dyn_cast<CXXDefaultInitExpr>(statement))
    return usesThis(initialiser->getExpr());
  if (const auto* block = dyn_cast<BlockExpr>(statement))
    return block->getBlockDecl()->capturesCXXThis();
  return isa<CXXThisExpr>(statement) || llvm::any_of(statement->children(), usesThis);
}

const CXXConstructorDecl* constructorCalledBy(const CXXCtorInitializer* initialiser) {
  const Expr* call = initialiser->getInit()->IgnoreImplicit();
  if (const auto* inherited = dyn_cast<CXXInheritedCtorInitExpr>(call))
    return inherited->getConstructor();
  const auto* construction = dyn_cast<CXXConstructExpr>(call);
  return construction ? construction->getConstructor() : nullptr;
}

} // namespace

bool ThisEscape::mayEscape(const CXXConstructorDecl* constructor) {
  if (!constructor || isRootClass(constructor->getParent()) ||
      !isNativeClass(constructor->getParent()))
    return false;
  if (const auto [known, isNew] = known_.try_emplace(constructor, false); !isNew)
    return known->second;
  const auto* definition = cast_or_null<CXXConstructorDecl>(constructor->getDefinition());
  const bool escapes = !definition || usesThis(definition->getBody()) ||
                       llvm::any_of(definition->inits(), [&](const CXXCtorInitializer* each) {
                         return usesThis(each->getInit()) || mayEscape(constructorCalledBy(each));
                       });
  known_[constructor] = escapes;
  return escapes;
}

} // namespace arc_rewrite
