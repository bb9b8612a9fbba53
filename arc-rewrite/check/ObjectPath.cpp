// Follows member accesses, subscripts and local copies back to a variable or `this`.
#include "check/ObjectPath.h"

#include "check/Expressions.h"
#include "model/Managed.h"
#include "model/Ownership.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

const ValueDecl* variableIn(const Expr* expression) {
  const auto* use = dyn_cast<DeclRefExpr>(originOf(expression));
  return use ? use->getDecl() : nullptr;
}

/// The array, container or pointer that the expression takes an element of.
const Expr* containerOf(const Expr* expression) {
  if (const auto* subscript = dyn_cast<ArraySubscriptExpr>(expression))
    return subscript->getBase();
  if (const auto* unary = dyn_cast<UnaryOperator>(expression))
    return unary->getOpcode() == UO_Deref ? unary->getSubExpr() : nullptr;
  const auto* call = dyn_cast<CXXOperatorCallExpr>(expression);
  return call && call->getOperator() == OO_Subscript ? call->getArg(0) : nullptr;
}

} // namespace

bool ObjectPath::leadsTo(const ObjectPath& other) const {
  return root == other.root && ArrayRef(other.fields).take_front(fields.size()) == ArrayRef(fields);
}

void PathFinder::noteAssignment(const Expr* target) {
  if (const ValueDecl* variable = variableIn(target))
    assigned_.insert(variable);
}

const Expr* PathFinder::fixedValueOf(const ValueDecl* declaration) const {
  const auto* variable = dyn_cast_or_null<VarDecl>(declaration);
  if (!variable || !variable->isLocalVarDecl() || !variable->hasInit() ||
      assigned_.contains(variable))
    return nullptr;
  // An initialiser may name its own variable.
  bool namesItself = false;
  if (!isa<BlockExpr, LambdaExpr>(originOf(variable->getInit())))
    forEachEvaluated(variable->getInit(), [&](const Stmt* statement) {
      const auto* use = dyn_cast<DeclRefExpr>(statement);
      namesItself |= use && use->getDecl() == variable;
    });
  return namesItself ? nullptr : variable->getInit();
}

const Expr* PathFinder::sourceOf(const Expr* expression) const {
  while (const Expr* value = fixedValueOf(variableIn(expression)))
    expression = value;
  return originOf(expression);
}

ObjectPath PathFinder::pathOf(const ValueDecl* variable) const {
  const bool isAlias =
      isManagedPointer(variable->getType()) || variable->getType()->isReferenceType();
  const Expr* value = isAlias ? fixedValueOf(variable) : nullptr;
  return (value ? pathOf(value) : std::nullopt).value_or(ObjectPath{variable});
}

std::optional<ObjectPath> PathFinder::pathOf(const Expr* expression) const {
  expression = originOf(expression);
  if (isa<CXXThisExpr>(expression))
    return ObjectPath{};
  if (const ValueDecl* variable = variableIn(expression))
    return pathOf(variable);
  if (ownershipOf(unit_, expression) != Ownership::Strong)
    return std::nullopt;
  if (const Expr* container = containerOf(expression))
    return pathOf(container);
  const auto* member = dyn_cast<MemberExpr>(expression);
  const auto* field = member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
  // What a plain pointer or a reference leads to is not held.
  if (!field ||
      (!isManagedPointer(field->getType()) && !field->getType()->getPointeeType().isNull()))
    return std::nullopt;
  std::optional<ObjectPath> path = pathOf(member->getBase());
  if (path)
    path->fields.push_back(field);
  return path;
}

} // namespace arc_rewrite
