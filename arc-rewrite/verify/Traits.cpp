#include "verify/Traits.h"

#include "model/Library.h"
#include "verify/TypeShape.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/ExprConcepts.h>
#include <clang/Sema/Lookup.h>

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

/// The user's own traits are compared by what they ask and choose. A bare `true_type` does not say
/// what was asked.
bool isLibraryTrait(const Unit& unit, const NamedDecl* trait) {
  const auto* record = dyn_cast_or_null<CXXRecordDecl>(trait);
  return isa_and_nonnull<ClassTemplateSpecializationDecl, VarTemplateSpecializationDecl>(trait) &&
         !unit.inDialect(trait->getLocation()) && !(record && isIntegralConstant(record)) &&
         !asksAboutTriviality(trait);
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

/// Zero if the call is not valid.
std::size_t shapeOfResult(const Unit& unit, CXXRecordDecl* trait) {
  LookupResult found(unit.sema, &unit.context.Idents.get("type"), {}, Sema::LookupOrdinaryName);
  unit.sema.LookupQualifiedName(found, trait);
  const auto* member = found.getAsSingle<TypedefNameDecl>();
  return member ? shapeOfValue(member->getUnderlyingType()) : 0;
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
  if (const auto* member = dyn_cast<TypedefType>(type))
    return answerOf(unit, member->getQualifier().getAsRecordDecl());
  const auto* use = dyn_cast<TemplateSpecializationType>(type);
  const NamedDecl* alias =
      use && use->isTypeAlias() ? use->getTemplateName().getAsTemplateDecl() : nullptr;
  if (!asksAboutResult(alias))
    return std::nullopt;
  return TraitAnswer{alias->getName(), shapeOfValue(QualType(type, 0))};
}

std::optional<TraitAnswer> answerOf(const Unit& unit, const CXXRecordDecl* trait) {
  if (!trait || !trait->hasDefinition())
    return std::nullopt;
  if (asksAboutResult(trait))
    return TraitAnswer{trait->getName(), shapeOfResult(unit, trait->getDefinition())};
  const std::optional<bool> value = constantBehind(trait);
  if (!value || !isLibraryTrait(unit, trait))
    return std::nullopt;
  return TraitAnswer{trait->getName(), *value};
}

const Expr* Connectives::idleOperandOf(const BinaryOperator* connective) {
  if (!connective->isLogicalOp())
    return nullptr;
  const bool decisive = connective->getOpcode() == BO_LOr;
  const std::optional<bool> left = truthOf(connective->getLHS());
  if (left == decisive)
    return connective->getRHS();
  return left && truthOf(connective->getRHS()) == decisive ? connective->getLHS() : nullptr;
}

std::optional<bool> Connectives::truthOf(const Expr* condition) {
  condition = condition->IgnoreParenImpCasts();
  if (const auto* negation = dyn_cast<UnaryOperator>(condition);
      negation && negation->getOpcode() == UO_LNot) {
    const std::optional<bool> operand = truthOf(negation->getSubExpr());
    return operand ? std::optional(!*operand) : std::nullopt;
  }
  const auto* connective = dyn_cast<BinaryOperator>(condition);
  if (!connective || !connective->isLogicalOp()) {
    const std::optional<TraitAnswer> answer = answerOf(unit_, condition);
    return answer ? std::optional(answer->value != 0) : std::nullopt;
  }
  if (const auto known = truths_.find(connective); known != truths_.end())
    return known->second;
  std::optional<bool> truth = truthOf(connective->getLHS());
  if (truth == (connective->getOpcode() == BO_LAnd))
    truth = truthOf(connective->getRHS());
  return truths_[connective] = truth;
}

} // namespace arc_rewrite
