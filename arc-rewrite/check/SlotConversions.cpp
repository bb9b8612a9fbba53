// Refuses a pointer or reference to a slot that would treat it as having another ownership.
#include "check/Expressions.h"
#include "check/PlacementRule.h"
#include "check/Rules.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether the type is a pointer to, a reference to or an array of slots, at any depth.
bool leadsToSlot(QualType type) {
  return !isManagedPointer(type) && !underlyingManagedPointer(type).isNull();
}

bool isReferenceToSlot(QualType type) {
  return type->isReferenceType() && isManagedPointer(type.getNonReferenceType());
}

/// Such a type takes its ownership from the slot that it is given.
bool isDeduced(const Placement& placement) {
  const auto* function = dyn_cast_or_null<FunctionDecl>(placement.declaration);
  return comesFromTemplateArgument(placement.type) ||
         (function && function->getDeclaredReturnType()->getContainedAutoType());
}

class SlotConversions : public PlacementRule {
public:
  using PlacementRule::PlacementRule;

  bool VisitConditionalOperator(ConditionalOperator* choice) override {
    const Expr* first = choice->getTrueExpr();
    const Expr* second = choice->getFalseExpr();
    if (!passedOn_.contains(choice) && leadsToSlot(first->IgnoreParenImpCasts()->getType()))
      checkPlacement(
          {Placement::Kind::Cast, second, choice->getType(), ownershipOf(unit(), first)});
    return true;
  }

private:
  void checkPlacement(const Placement& placement) override {
    if (!leadsToSlot(placement.type))
      return;
    if (isReferenceToSlot(placement.type) &&
        placement.type.getNonReferenceType().isConstQualified())
      checkConstReference(placement);
    else if (!isDeduced(placement))
      checkValue(placement, placement.value);
  }

  /// It binds to a copy if the slot has another type in the output. A copy cannot be returned, and
  /// where only `const` differs, C++ would have bound the slot itself.
  void checkConstReference(const Placement& placement) {
    const Expr* slot = placement.value->IgnoreParenImpCasts();
    const auto* variable = dyn_cast_or_null<VarDecl>(placement.declaration);
    if (placement.kind == Placement::Kind::Argument ||
        (variable && variable->isCXXForRangeDecl()) || !slot->isLValue() ||
        !isManagedPointer(slot->getType()))
      return;
    const auto property = propertyOf(unit(), slot);
    if (placement.ownership != ownershipOf(unit(), slot) ||
        (property && property->atomic && placement.ownership == Ownership::Strong)) {
      const auto* function = dyn_cast_or_null<FunctionDecl>(placement.declaration);
      if (function && !function->getDeclaredReturnType()->getContainedAutoType())
        refuse(slot->getSourceRange(), "this reference would bind to a copy of the slot, which "
                                       "ends with the function; return the pointer by value");
    } else if (!isa<MaterializeTemporaryExpr>(placement.value->IgnoreParens()) &&
               layerBelow(placement.type.getNonReferenceType()).isConstQualified() !=
                   layerBelow(slot->getType()).isConstQualified()) {
      refuse(slot->getSourceRange(),
             "a reference that adds 'const' to the class cannot refer to this slot itself; use "
             "the slot's own type, or copy the pointer");
    }
  }

  void checkValue(const Placement& placement, const Expr* value) {
    value = value->IgnoreImplicit()->IgnoreParenImpCasts();
    if (const auto* choice = dyn_cast<ConditionalOperator>(value)) {
      passedOn_.insert(choice);
      checkValue(placement, choice->getTrueExpr());
      checkValue(placement, choice->getFalseExpr());
      return;
    }
    const bool isSlot =
        isReferenceToSlot(placement.type) && value->isGLValue() &&
        unit().context.hasSimilarType(value->getType(), placement.type.getNonReferenceType());
    if (!isSlot && !leadsToSlot(value->getType()))
      return;
    const Ownership ownership = ownershipOf(unit(), value);
    if (ownership != placement.ownership && !isPassedForOutParameter(placement, value))
      refuseConversion(placement, value, ownership);
    else if (bypassesCopy(placement, value))
      refuse(value->getSourceRange(), "a store through a pointer or reference to a 'copy' property "
                                      "would not copy; assign to the property itself");
  }

  /// What `auto` deduces is the property's own type, which does copy.
  [[nodiscard]] bool bypassesCopy(const Placement& placement, const Expr* value) const {
    if (placement.ownership != Ownership::Strong || placement.type->getContainedAutoType() ||
        layerBelow(placement.type).isConstQualified())
      return false;
    if (const auto* address = dyn_cast<UnaryOperator>(value);
        address && address->getOpcode() == UO_AddrOf)
      value = address->getSubExpr()->IgnoreParens();
    const auto property = propertyOf(unit(), value);
    return property && property->copies && !value->getType()->isBlockPointerType();
  }

  static bool isPassedForOutParameter(const Placement& placement, const Expr* value) {
    // A template argument does not show that it came from an out-parameter.
    const auto* use = dyn_cast<DeclRefExpr>(originOf(value));
    const bool mayBeOne = use && comesFromTemplateArgument(use->getDecl()->getType()) &&
                          ownershipOf(value->getType()) == Ownership::Strong;
    return placement.ownership == Ownership::Autoreleasing &&
           (mayBeOne || (placement.kind == Placement::Kind::Argument &&
                         placement.type->isPointerType() && isWrittenBack(value)));
  }

  static bool isWrittenBack(const Expr* argument) {
    const auto* address = dyn_cast<UnaryOperator>(argument);
    return address && address->getOpcode() == UO_AddrOf &&
           isManagedPointer(address->getSubExpr()->getType()) &&
           isa<DeclRefExpr, MemberExpr>(address->getSubExpr()->IgnoreParens());
  }

  void refuseConversion(const Placement& placement, const Expr* value, Ownership ownership) {
    const StringRef have = spelling(ownership);
    const StringRef means = placement.type->isReferenceType() ? "reference" : "pointer";
    const bool isOutParameter = placement.kind == Placement::Kind::Argument &&
                                placement.ownership == Ownership::Autoreleasing;
    Finding& finding = refuse(
        value->getSourceRange(),
        "a " + means + " to a slot that is '" + spelling(placement.ownership) +
            "' cannot refer to one that is '" + have + "', because they are counted differently; " +
            (isOutParameter ? "pass '&variable', or declare the parameter"
                            : "copy the value, or declare the " + means.str()) +
            " with '" + have + "'");
    if (!placement.declaration || !unit().inDialect(placement.declaration->getLocation()))
      return;
    finding.fix(requalify(placement.declaration, have));
    if (isa<ParmVarDecl>(placement.declaration))
      finding.note(placement.declaration->getLocation(), "the parameter is declared here");
  }

  [[nodiscard]] FixItHint requalify(const ValueDecl* declared, StringRef qualifier) const {
    const TypeLoc core =
        findCore(cast<DeclaratorDecl>(declared)->getTypeSourceInfo()->getTypeLoc()).type;
    if (const auto written = findQualifiers(tokens(), core); !written.empty())
      return FixItHint::CreateReplacement(findings().writtenRange(written.front()), qualifier);
    const std::optional<TokenIndex> star = findStar(tokens(), core);
    return star ? findings().insertionAfter(tokens()[*star].location, " " + qualifier)
                : FixItHint();
  }

  /// Choices whose arms were each checked against a destination.
  llvm::DenseSet<const Expr*> passedOn_;
};

} // namespace

std::unique_ptr<Rule> ruleForSlotConversions(const Model& model, Findings& findings) {
  return std::make_unique<SlotConversions>(model, findings);
}

} // namespace arc_rewrite
