#include "verify/Traits.h"

#include "model/Library.h"
#include "verify/TypeShape.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/ExprConcepts.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The standard's, or another library's.
bool isIntegralConstant(const CXXRecordDecl* record) {
  return isa<ClassTemplateSpecializationDecl>(record) && record->getName() == "integral_constant";
}

std::optional<bool> constantBehind(const CXXRecordDecl* record) {
  if (isIntegralConstant(record)) {
    const auto arguments =
        cast<ClassTemplateSpecializationDecl>(record)->getTemplateArgs().asArray();
    if (arguments.back().getKind() == TemplateArgument::Integral &&
        arguments.back().getIntegralType()->isBooleanType())
      return arguments.back().getAsIntegral().getBoolValue();
  }
  if (!record->hasDefinition() || record->getNumBases() != 1)
    return std::nullopt;
  const CXXRecordDecl* base = record->bases_begin()->getType()->getAsCXXRecordDecl();
  return base ? constantBehind(base) : std::nullopt;
}

/// A slot is not trivial, and may say so. So may a `conjunction` that asks.
bool dependsOnTriviality(const NamedDecl* trait);

bool dependsOnTriviality(const TemplateArgument& argument) {
  if (argument.getKind() == TemplateArgument::Pack)
    return llvm::any_of(argument.pack_elements(),
                        [](const TemplateArgument& each) { return dependsOnTriviality(each); });
  const CXXRecordDecl* operand = argument.getKind() == TemplateArgument::Type
                                     ? argument.getAsType()->getAsCXXRecordDecl()
                                     : nullptr;
  return operand && dependsOnTriviality(operand);
}

bool dependsOnTriviality(const NamedDecl* trait) {
  return asksAboutTriviality(trait) ||
         (combinesTraits(trait) && dependsOnTriviality(ownArgumentsOf(trait).front()));
}

/// The user's own traits are compared by what they ask and choose. A bare `true_type` does not say
/// what was asked.
bool isLibraryTrait(const Unit& unit, const NamedDecl* trait) {
  const auto* record = dyn_cast_or_null<CXXRecordDecl>(trait);
  return isa_and_nonnull<ClassTemplateSpecializationDecl, VarTemplateSpecializationDecl>(trait) &&
         !unit.inDialect(trait->getLocation()) && !(record && isIntegralConstant(record)) &&
         !dependsOnTriviality(trait);
}

std::optional<TraitAnswer> answerOfVariable(const Unit& unit, const DeclRefExpr* use) {
  const NamedDecl* trait = use->getDecl();
  if (!isa<VarTemplateSpecializationDecl>(trait))
    trait = use->getQualifier().getAsRecordDecl();
  bool value = false;
  if (!isLibraryTrait(unit, trait) || !use->EvaluateAsBooleanCondition(value, unit.context))
    return std::nullopt;
  return TraitAnswer{trait->getName(), value};
}

} // namespace

std::optional<TraitAnswer> answerOf(const Unit& unit, const Expr* expression) {
  if (expression->isInstantiationDependent() || expression->getType().isNull())
    return std::nullopt;
  if (!expression->getType()->isBooleanType())
    return answerOf(unit, expression->getType()->getAsCXXRecordDecl());
  if (const auto* use = dyn_cast<DeclRefExpr>(expression))
    return answerOfVariable(unit, use);
  if (const auto* check = dyn_cast<ConceptSpecializationExpr>(expression))
    return TraitAnswer{check->getNamedConcept()->getName(), check->isSatisfied()};
  if (const auto* check = dyn_cast<RequiresExpr>(expression))
    return TraitAnswer{"requires", check->isSatisfied()};
  if (const auto* query = dyn_cast<CXXNoexceptExpr>(expression))
    return TraitAnswer{"noexcept", query->getValue()};
  return std::nullopt;
}

std::optional<TraitAnswer> answerOf(const Unit& unit, const Type* type) {
  if (type->isDependentType())
    return std::nullopt;
  const NamedDecl* trait = nullptr;
  if (const auto* use = dyn_cast<TemplateSpecializationType>(type); use && use->isTypeAlias())
    trait = use->getTemplateName().getAsTemplateDecl();
  else if (const auto* member = dyn_cast<TypedefType>(type))
    trait = member->getQualifier().getAsRecordDecl();
  if (asksAboutResult(trait))
    return TraitAnswer{trait->getName(), shapeOfValue(QualType(type, 0))};
  return answerOf(unit, dyn_cast_or_null<CXXRecordDecl>(trait));
}

std::optional<TraitAnswer> answerOf(const Unit& unit, const CXXRecordDecl* trait) {
  const std::optional<bool> value = trait ? constantBehind(trait) : std::nullopt;
  if (!value || !isLibraryTrait(unit, trait))
    return std::nullopt;
  return TraitAnswer{trait->getName(), *value};
}

} // namespace arc_rewrite
