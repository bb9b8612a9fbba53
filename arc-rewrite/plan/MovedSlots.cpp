#include "plan/MovedSlots.h"

#include "check/Expressions.h"
#include "model/Conventions.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Ownership.h"
#include "model/Syntax.h"

#include <clang/AST/ExprCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool isMove(const Stmt* part) {
  const auto* call = dyn_cast<CallExpr>(part);
  return call && passesSlotOn(call->getDirectCallee());
}

const ValueDecl* declarationNamedBy(const Stmt* part) {
  if (const auto* member = dyn_cast<MemberExpr>(part))
    return member->getMemberDecl();
  return isa<DeclRefExpr>(part) ? cast<DeclRefExpr>(part)->getDecl() : nullptr;
}

bool isCopiedBy(const Stmt* closure, const ValueDecl* variable) {
  const auto isIt = [&](const CapturedValue& each) { return each.variable == variable; };
  return variable && isa<Expr>(closure) && llvm::any_of(capturesOf(cast<Expr>(closure)), isIt);
}

bool mayRunUsersCode(const Stmt* part) {
  const std::optional<Call> call = isa<Expr>(part) ? Call::of(cast<Expr>(part)) : std::nullopt;
  return call && (!isStandard(call->callee) || call->callee->getOverloadedOperator() == OO_Call);
}

} // namespace

const Expr* movedSlotIn(const Unit& unit, const Expr* value) {
  value = value->IgnoreParenImpCasts();
  return value->isXValue() && isManagedPointer(value->getType()) &&
                 isa<CallExpr, ExplicitCastExpr, ConditionalOperator>(value) &&
                 !value->getType().isConstQualified() &&
                 ownershipOf(unit, value) == Ownership::Strong
             ? value
             : nullptr;
}

const Expr* slotBehind(const Expr* moved) {
  return (isMove(moved) ? cast<CallExpr>(moved)->getArg(0) : moved)->IgnoreParenCasts();
}

const ValueDecl* lastingSlotOf(const Expr* moved) {
  const Expr* slot = slotBehind(moved);
  const auto* member = dyn_cast<MemberExpr>(slot);
  if (!member)
    return isa<DeclRefExpr>(slot) ? cast<DeclRefExpr>(slot)->getDecl() : nullptr;
  return isa<CXXThisExpr, DeclRefExpr>(member->getBase()->IgnoreParenImpCasts())
             ? member->getMemberDecl()
             : nullptr;
}

bool mayBeSameSlot(const Stmt* part, const ValueDecl* moved) {
  const auto* slot = dyn_cast<Expr>(part);
  if (!slot || slot != slot->IgnoreParenImpCasts() || isMove(slot) || !slot->isGLValue() ||
      !isManagedPointer(slot->getType()))
    return false;
  const ValueDecl* named = declarationNamedBy(slot);
  return !named || !moved || named == moved || named->getType()->isReferenceType() ||
         moved->getType()->isReferenceType();
}

bool mayRead(const Stmt* code, const ValueDecl* moved) {
  return anyPart(code, [&](const Stmt* part) {
    return mayBeSameSlot(part, moved) || isCopiedBy(part, moved) || mayRunUsersCode(part);
  });
}

bool isSpelledAs(const Unit& unit, const Expr* code, const Expr* slot) {
  code = code->IgnoreParenImpCasts();
  slot = slot->IgnoreParenImpCasts();
  // A profile would tell `this->head` from `head`.
  if (isa<MemberExpr>(code) && isa<MemberExpr>(slot))
    return declarationNamedBy(code) == declarationNamedBy(slot) &&
           isSpelledAs(unit, cast<MemberExpr>(code)->getBase(), cast<MemberExpr>(slot)->getBase());
  const auto profileOf = [&](const Expr* each) {
    llvm::FoldingSetNodeID profile;
    each->Profile(profile, unit.context, /*Canonical=*/false);
    return profile;
  };
  return isa<CXXThisExpr>(code) ? isa<CXXThisExpr>(slot) : profileOf(code) == profileOf(slot);
}

bool surelyReads(const Unit& unit, const Stmt* code, const Expr* slot) {
  const auto isEvaluated = [](const Stmt* part) {
    const auto* use = dyn_cast<DeclRefExpr>(part);
    const auto* member = dyn_cast<MemberExpr>(part);
    return (use && use->isNonOdrUse() != NOUR_Unevaluated) ||
           (member && member->isNonOdrUse() != NOUR_Unevaluated);
  };
  return anyPart(code, [&](const Stmt* part) {
    const auto* read = dyn_cast<ImplicitCastExpr>(part);
    if (!read || read->getCastKind() != CK_LValueToRValue || !isManagedPointer(read->getType()))
      return isCopiedBy(part, variableOf(slot));
    return isSpelledAs(unit, read, slot) && anyPart(read, isEvaluated);
  });
}

bool names(const Stmt* code, const VarDecl* variable) {
  return anyPart(code, [&](const Stmt* part) {
    return declarationNamedBy(part) == variable || isCopiedBy(part, variable);
  });
}

} // namespace arc_rewrite
