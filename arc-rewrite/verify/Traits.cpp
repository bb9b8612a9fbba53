#include "verify/Traits.h"

#include "model/Library.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprConcepts.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The `is_same_v` of `is_same_v<A, B>`, or the `is_same` of `is_same<A, B>::value`.
const NamedDecl* traitNamedBy(const DeclRefExpr* use) {
  if (isa<VarTemplateSpecializationDecl>(use->getDecl()))
    return use->getDecl();
  return use->getQualifier().getAsRecordDecl();
}

} // namespace

std::optional<TraitAnswer> answerOf(const Expr* expression) {
  if (expression->isValueDependent())
    return std::nullopt;
  if (const auto* check = dyn_cast<ConceptSpecializationExpr>(expression))
    return TraitAnswer{check->getNamedConcept(), check->isSatisfied()};
  const auto* use = dyn_cast<DeclRefExpr>(expression);
  if (!use || !isa<VarDecl>(use->getDecl()) || !use->getType()->isBooleanType())
    return std::nullopt;
  const NamedDecl* trait = traitNamedBy(use);
  bool value = false;
  if (!trait || !isStandard(trait) || asksAboutTriviality(trait) ||
      !use->EvaluateAsBooleanCondition(value, trait->getASTContext()))
    return std::nullopt;
  return TraitAnswer{trait, value};
}

} // namespace arc_rewrite
