// Refuses a template that would store through an autoreleasing slot. A deduced type cannot say
// `__autoreleasing`, so the store would not be counted as it should.
#include "check/PlacementRule.h"
#include "check/Rules.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/ASTLambda.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether the expression is the pointer, or another of its type that is worked out from it.
bool comesFrom(const Expr* expression, const ParmVarDecl* pointer) {
  return expression && expression->getType()->isPointerType() &&
         isManagedPointer(expression->getType()->getPointeeType()) &&
         anyPart(expression, [&](const Stmt* part) {
           return isa<DeclRefExpr>(part) && cast<DeclRefExpr>(part)->getDecl() == pointer;
         });
}

bool isUseOfSlot(const Stmt* part, const ParmVarDecl* reference) {
  const auto* use = dyn_cast<DeclRefExpr>(part);
  return use && use->getDecl() == reference && isManagedPointer(use->getType());
}

const Expr* pointerFollowedBy(const Stmt* part) {
  if (const auto* element = dyn_cast<ArraySubscriptExpr>(part))
    return element->getBase();
  const auto* operation = dyn_cast<UnaryOperator>(part);
  return operation && operation->getOpcode() == UO_Deref ? operation->getSubExpr() : nullptr;
}

class DeducedOutParameters : public PlacementRule {
public:
  using PlacementRule::PlacementRule;

  /// The library may give a generic lambda the out-parameter of a `std::function`.
  bool VisitCXXMethodDecl(CXXMethodDecl* method) override {
    if (!isLambdaCallOperator(method) || !method->getPrimaryTemplate() ||
        unit().inDialect(method->getPointOfInstantiation()))
      return true;
    for (const ParmVarDecl* parameter : method->parameters())
      if (parameterOwnership(parameter->getType().getNonReferenceType().getCanonicalType()) ==
              Ownership::Autoreleasing &&
          storesThrough(parameter))
        refuse(parameter->getLocation(),
               "this may be an out-parameter, which a deduced type cannot say; write its type");
    return true;
  }

private:
  void checkPlacement(const Placement& placement) override {
    const auto* parameter = dyn_cast_or_null<ParmVarDecl>(placement.declaration);
    if (!parameter || underlyingManagedPointer(placement.type).isNull() ||
        !comesFromTemplateArgument(placement.type) ||
        ownershipOf(unit(), placement.value->IgnoreParenImpCasts()) != Ownership::Autoreleasing)
      return;
    const bool isSlot = isManagedPointer(placement.type.getNonReferenceType());
    if ((!isSlot || isBoundToSlot(parameter)) && storesThrough(parameter))
      refuse(placement.value->getSourceRange(),
             "this template would store to an '__autoreleasing' slot as if it were strong; give "
             "it a strong variable, and assign that afterwards");
  }

  /// Any other reference is given a copy.
  static bool isBoundToSlot(const ParmVarDecl* reference) {
    return reference->getType()->isLValueReferenceType() && !isForwarding(reference) &&
           !reference->getType()->getPointeeType().isConstQualified() &&
           !passesSlotOn(dyn_cast<FunctionDecl>(reference->getDeclContext()));
  }

  bool storesThrough(const ParmVarDecl* declared) {
    const auto* function = dyn_cast<FunctionDecl>(declared->getDeclContext());
    const FunctionDecl* definition = function ? function->getDefinition() : nullptr;
    if (!definition || !comesFromTemplateArgument(declared->getType()))
      return false;
    const ParmVarDecl* pointer = definition->getParamDecl(declared->getFunctionScopeIndex());
    if (const auto [known, isNew] = stores_.try_emplace(pointer, false); !isNew)
      return known->second;
    llvm::DenseSet<const Stmt*> reads;
    const bool stores = anyPart(definition->getBody(), [&](const Stmt* part) {
      if (const auto* read = dyn_cast<ImplicitCastExpr>(part);
          read && (read->isPRValue() || read->getType().isConstQualified()))
        reads.insert(read->getSubExpr()->IgnoreParens());
      const bool isSlot = isUseOfSlot(part, pointer) || comesFrom(pointerFollowedBy(part), pointer);
      return (isSlot && !reads.contains(part)) || passesToStore(part, pointer);
    });
    return stores_[pointer] = stores;
  }

  bool passesToStore(const Stmt* part, const ParmVarDecl* pointer) {
    const std::optional<Call> call = isa<Expr>(part) ? Call::of(cast<Expr>(part)) : std::nullopt;
    return call && llvm::any_of(call->arguments, [&](const Call::Argument& each) {
             return each.parameter && comesFrom(each.value, pointer) &&
                    storesThrough(each.parameter);
           });
  }

  llvm::DenseMap<const ParmVarDecl*, bool> stores_;
};

} // namespace

void checkDeducedOutParameters(const Model& model, Findings& findings) {
  DeducedOutParameters(model, findings).apply();
}

} // namespace arc_rewrite
