// Refuses a template that would store through an autoreleasing slot. A deduced type cannot say
// `__autoreleasing`, so the store would not be counted as it should.
#include "check/Expressions.h"
#include "check/PlacementRule.h"
#include "check/Rules.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/DeclTemplate.h>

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

private:
  void checkPlacement(const Placement& placement) override {
    const auto* parameter = dyn_cast_or_null<ParmVarDecl>(placement.declaration);
    if (parameter)
      checkGenericLambda(placement.value, dyn_cast<CXXMethodDecl>(parameter->getDeclContext()));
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

  /// A `std::function` passes its out-parameters on to the lambda that it is given.
  void checkGenericLambda(const Expr* value, const CXXMethodDecl* receiver) {
    const CXXRecordDecl* closure = value->getType()->getAsCXXRecordDecl();
    if (!closure || !closure->isGenericLambda() || !receiver ||
        !isStandard(receiver->getParent(), {"function", "move_only_function"}))
      return;
    for (const FunctionDecl* instance :
         closure->getDependentLambdaCallOperator()->specializations())
      for (const ParmVarDecl* parameter : instance->parameters())
        if (parameterOwnership(parameter->getType().getNonReferenceType().getCanonicalType()) ==
                Ownership::Autoreleasing &&
            storesThrough(parameter))
          refuse(parameter->getLocation(),
                 "this may be an out-parameter, which a deduced type cannot say; write its type");
  }

  /// Any other reference is given a copy.
  static bool isBoundToSlot(const ParmVarDecl* reference) {
    return reference->getType()->isLValueReferenceType() && !isForwarding(reference) &&
           !reference->getType()->getPointeeType().isConstQualified() &&
           !passesSlotOn(dyn_cast<FunctionDecl>(reference->getDeclContext()));
  }

  bool storesThrough(const ParmVarDecl* declared) {
    const ParmVarDecl* pointer = inDefinition(declared);
    if (!pointer || !comesFromTemplateArgument(declared->getType()))
      return false;
    if (const auto [known, isNew] = stores_.try_emplace(pointer, false); !isNew)
      return known->second;
    llvm::DenseSet<const Stmt*> reads;
    SmallVector<const Stmt*> slots;
    bool stores = false;
    forEachEvaluated(cast<Decl>(pointer->getDeclContext())->getBody(), [&](const Stmt* part) {
      if (const auto* read = dyn_cast<ImplicitCastExpr>(part);
          read && (read->isPRValue() || read->getType().isConstQualified()))
        reads.insert(read->getSubExpr()->IgnoreParens());
      if (isUseOfSlot(part, pointer) || comesFrom(pointerFollowedBy(part), pointer))
        slots.push_back(part);
      const std::optional<Call> call = isa<Expr>(part) ? Call::of(cast<Expr>(part)) : std::nullopt;
      for (const Call::Argument& each :
           call ? ArrayRef(call->arguments) : ArrayRef<Call::Argument>()) {
        if (isForwarding(each.parameter))
          reads.insert(each.value->IgnoreParens());
        stores |= each.parameter && comesFrom(each.value, pointer) && storesThrough(each.parameter);
      }
    });
    return stores_[pointer] = stores || !llvm::all_of(slots, [&](const Stmt* each) {
                                return reads.contains(each);
                              });
  }

  llvm::DenseMap<const ParmVarDecl*, bool> stores_;
};

} // namespace

std::unique_ptr<Rule> ruleForDeducedOutParameters(const Model& model, Findings& findings) {
  return std::make_unique<DeducedOutParameters>(model, findings);
}

} // namespace arc_rewrite
