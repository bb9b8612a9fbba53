#include "model/ForeignCasts.h"

#include "model/Declarator.h"
#include "model/ForeignConvention.h"
#include "model/Managed.h"

#include <clang/AST/ExprCXX.h>
#include <clang/Basic/SourceManager.h>

using namespace clang;

namespace arc_rewrite {

const Expr* retypedOperand(const Unit& unit, const Expr* expression) {
  if (const auto* cast = dyn_cast<CastExpr>(expression)) {
    const bool retypes = cast->getType()->isPointerType() && cast->isPRValue() &&
                         llvm::is_contained({CK_BitCast, CK_NoOp}, cast->getCastKind());
    // `T(value)` may make an owning type, which would take a reference of its own.
    const bool mayOwn = isa<CXXFunctionalCastExpr>(cast) && cast->getCastKind() == CK_NoOp;
    return retypes && !mayOwn && !findBridge(unit.tokens, cast) ? cast->getSubExpr() : nullptr;
  }
  const auto* call = dyn_cast<CallExpr>(expression);
  const auto convention = call && call->getNumArgs() > 0 ? conventionOf(call) : std::nullopt;
  return convention && convention->result == ForeignConvention::Result::Cast ? call->getArg(0)
                                                                             : nullptr;
}

const Expr* beneathCasts(const Unit& unit, const Expr* expression) {
  while (const Expr* operand = retypedOperand(unit, expression->IgnoreParens()))
    expression = operand;
  return expression->IgnoreParenLValueCasts();
}

const Expr* ownedResultBeneath(const Model& model, const Expr* expression) {
  if (model.libraries.types.empty() || !isForeignPointer(expression->getType()))
    return nullptr;
  const Expr* result = beneathCasts(model.unit, expression);
  return model.conventions.givesOwned(result) ? result : nullptr;
}

bool isSpelledInLibrary(const Unit& unit, SourceLocation token) {
  while (unit.sources.isMacroArgExpansion(token))
    token = unit.sources.getImmediateSpellingLoc(token);
  // A pasted token is spelled nowhere, and belongs to the macro that pasted it.
  if (token.isMacroID() && unit.sources.isWrittenInScratchSpace(unit.sources.getSpellingLoc(token)))
    return isSpelledInLibrary(unit, unit.sources.getImmediateExpansionRange(token).getBegin());
  return token.isMacroID() && !unit.inDialect(unit.sources.getSpellingLoc(token));
}

bool needsNoBridge(const Unit& unit, const CastExpr* cast) {
  const bool enters = isForeignPointer(cast->getType());
  if (!isa<ExplicitCastExpr>(cast) ||
      (!enters && !isForeignPointer(cast->getSubExprAsWritten()->getType())))
    return false;
  if (isSpelledInLibrary(unit, cast->getBeginLoc()))
    return true;
  const auto convention = enters ? conventionOf(beneathCasts(unit, cast)) : std::nullopt;
  return convention && convention->result != ForeignConvention::Result::Unstated;
}

} // namespace arc_rewrite
