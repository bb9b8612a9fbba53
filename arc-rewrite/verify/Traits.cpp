#include "verify/Traits.h"

#include "model/Conventions.h"
#include "model/Library.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprConcepts.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The `is_same_v` of `is_same_v<A, B>`, or the `is_same` of `is_same<A, B>::value` or of an
/// `is_same<A, B>{}` that is converted or called.
const NamedDecl* traitAskedBy(const Expr* question) {
  if (const auto* use = dyn_cast<DeclRefExpr>(question)) {
    if (isa<VarTemplateSpecializationDecl>(use->getDecl()))
      return use->getDecl();
    return isa<VarDecl>(use->getDecl()) ? use->getQualifier().getAsRecordDecl() : nullptr;
  }
  const std::optional<Call> call = Call::of(question);
  if (!call || !call->receiver || !isa_and_nonnull<CXXMethodDecl>(call->callee))
    return nullptr;
  // A bare `true_type` does not say what was asked.
  const CXXRecordDecl* constant = cast<CXXMethodDecl>(call->callee)->getParent();
  const CXXRecordDecl* trait =
      call->receiver->IgnoreParenImpCasts()->getType()->getAsCXXRecordDecl();
  return isStandard(constant, {"integral_constant"}) && trait != constant ? trait : nullptr;
}

/// The output asks some of the standard's traits through the runtime's, which have the same names.
bool isStandardOrStandIn(const Unit& unit, const NamedDecl* trait) {
  return isStandard(trait) || unit.files.roleOf(trait->getLocation()) == FileRole::Runtime;
}

} // namespace

std::optional<TraitAnswer> answerOf(const Unit& unit, const Expr* expression) {
  if (expression->isValueDependent())
    return std::nullopt;
  if (const auto* check = dyn_cast<ConceptSpecializationExpr>(expression))
    return TraitAnswer{check->getNamedConcept(), check->isSatisfied()};
  const NamedDecl* trait = !expression->getType().isNull() && expression->getType()->isBooleanType()
                               ? traitAskedBy(expression)
                               : nullptr;
  bool value = false;
  if (!trait || !isStandardOrStandIn(unit, trait) || asksAboutTriviality(trait) ||
      !expression->EvaluateAsBooleanCondition(value, unit.context))
    return std::nullopt;
  return TraitAnswer{trait, value};
}

} // namespace arc_rewrite
