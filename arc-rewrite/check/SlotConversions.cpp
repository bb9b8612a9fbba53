// Refuses a pointer or reference to a slot that would treat it as having another ownership.
#include "check/Expressions.h"
#include "check/FlowRule.h"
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
bool isDeduced(const Flow& flow) {
  const auto* function = dyn_cast_or_null<FunctionDecl>(flow.declaration);
  return comesFromTemplateArgument(flow.type) ||
         (function && function->getDeclaredReturnType()->getContainedAutoType());
}

class SlotConversions : public FlowRule {
public:
  using FlowRule::FlowRule;

  bool VisitConditionalOperator(ConditionalOperator* choice) override {
    const Expr* first = choice->getTrueExpr();
    const Expr* second = choice->getFalseExpr();
    if (!passedOn_.contains(choice) && leadsToSlot(first->IgnoreParenImpCasts()->getType()))
      checkFlow({Flow::Kind::Cast, second, choice->getType(), ownershipOf(unit(), first)});
    return true;
  }

private:
  void checkFlow(const Flow& flow) override {
    if (!leadsToSlot(flow.type) || isDeduced(flow))
      return;
    // A const reference binds to a copy.
    if (isReferenceToSlot(flow.type) && flow.type.getNonReferenceType().isConstQualified())
      return;
    checkValue(flow, flow.value);
  }

  void checkValue(const Flow& flow, const Expr* value) {
    value = value->IgnoreImplicit()->IgnoreParenImpCasts();
    if (const auto* choice = dyn_cast<ConditionalOperator>(value)) {
      passedOn_.insert(choice);
      checkValue(flow, choice->getTrueExpr());
      checkValue(flow, choice->getFalseExpr());
      return;
    }
    const bool isSlot =
        isReferenceToSlot(flow.type) && value->isGLValue() &&
        unit().context.hasSimilarType(value->getType(), flow.type.getNonReferenceType());
    if (!isSlot && !leadsToSlot(value->getType()))
      return;
    const Ownership ownership = ownershipOf(unit(), value);
    if (ownership != flow.ownership && !isPassedForOutParameter(flow, value))
      refuseConversion(flow, value, ownership);
  }

  static bool isPassedForOutParameter(const Flow& flow, const Expr* value) {
    // A template argument does not show that it came from an out-parameter.
    const auto* use = dyn_cast<DeclRefExpr>(originOf(value));
    const bool mayBeOne = use && comesFromTemplateArgument(use->getDecl()->getType()) &&
                          ownershipOf(value->getType()) == Ownership::Strong;
    return flow.ownership == Ownership::Autoreleasing &&
           (mayBeOne || (flow.kind == Flow::Kind::Argument && flow.type->isPointerType() &&
                         isWrittenBack(value)));
  }

  static bool isWrittenBack(const Expr* argument) {
    const auto* address = dyn_cast<UnaryOperator>(argument);
    return address && address->getOpcode() == UO_AddrOf &&
           isManagedPointer(address->getSubExpr()->getType()) &&
           isa<DeclRefExpr, MemberExpr>(address->getSubExpr()->IgnoreParens());
  }

  void refuseConversion(const Flow& flow, const Expr* value, Ownership ownership) {
    const StringRef have = spelling(ownership);
    const StringRef means = flow.type->isReferenceType() ? "reference" : "pointer";
    const bool isOutParameter =
        flow.kind == Flow::Kind::Argument && flow.ownership == Ownership::Autoreleasing;
    Finding& finding = refuse(
        value->getSourceRange(),
        "a " + means + " to a slot that is '" + spelling(flow.ownership) +
            "' cannot refer to one that is '" + have + "', because they are counted differently; " +
            (isOutParameter ? "pass '&variable', or declare the parameter"
                            : "copy the value, or declare the " + means.str()) +
            " with '" + have + "'");
    if (!flow.declaration || !unit().inDialect(flow.declaration->getLocation()))
      return;
    finding.fix(requalify(flow.declaration, have));
    if (isa<ParmVarDecl>(flow.declaration))
      finding.note(flow.declaration->getLocation(), "the parameter is declared here");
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

void checkSlotConversions(const Model& model, Findings& findings) {
  SlotConversions(model, findings).apply();
}

} // namespace arc_rewrite
