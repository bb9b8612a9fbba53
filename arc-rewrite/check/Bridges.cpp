// Refuses conversions that take a pointer into or out of automatic counting without saying who owns
// it.
#include "check/Expressions.h"
#include "check/Rule.h"
#include "check/Rules.h"
#include "model/ForeignCasts.h"
#include "model/Managed.h"

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether one type leads to a slot where the other leads to a `void*`.
bool punsSlot(QualType slot, QualType other) {
  return slot->isPointerType() && other->isPointerType() &&
         isManagedPointer(slot->getPointeeType()) && other->getPointeeType()->isVoidPointerType();
}

/// A cast to a reference reinterprets an object just as a cast of its address does.
QualType asPointer(const ASTContext& context, QualType type, const CastExpr* cast) {
  return cast->getCastKind() == CK_LValueBitCast ? context.getPointerType(type) : type;
}

class Bridges : public CodeRule {
public:
  using CodeRule::CodeRule;

  bool VisitExpr(Expr* expression) override {
    if (const std::optional<Call> call = Call::of(expression))
      for (const Call::Argument& argument : call->arguments)
        if (!argument.type.isNull() && argument.type->isVoidPointerType() &&
            (argument.type->getPointeeType().isConstQualified() || argument.role != Role::Unstated))
          onlyLookedAt_.insert(argument.value);
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (operation->isComparisonOp())
      onlyLookedAt_.insert_range(std::array{operation->getLHS(), operation->getRHS()});
    return true;
  }

  bool VisitImplicitCastExpr(ImplicitCastExpr* cast) override {
    if (!cast->isPartOfExplicitCast() && !onlyLookedAt_.contains(cast))
      checkUnbridged(cast);
    else
      onlyLookedAt_.insert(cast->getSubExpr());
    return true;
  }

  bool VisitExplicitCastExpr(ExplicitCastExpr* cast) override {
    if (cast->isTypeDependent() || cast->getSubExpr()->isTypeDependent())
      return true;
    if (const std::optional<TokenIndex> bridge = findBridge(tokens(), cast))
      checkBridged(cast, *bridge);
    else if (!needsNoBridge(unit(), cast))
      checkUnbridged(cast);
    return true;
  }

private:
  void checkUnbridged(const CastExpr* cast) {
    const Expr* operand = convertedOperand(cast);
    const QualType from = asPointer(unit().context, operand->getType(), cast);
    const QualType to = asPointer(unit().context, cast->getType(), cast);
    const bool reinterprets = llvm::is_contained(
        {CK_BitCast, CK_LValueBitCast, CK_IntegralToPointer, CK_AnyPointerToBlockPointerCast},
        cast->getCastKind());
    if (to->isVoidPointerType() && isManagedPointer(from))
      refuseUnbridged(cast, "'void *' cannot hold " + quoted(from) +
                                ", so the object may die; cast with '__bridge' to lend it, or "
                                "'__bridge_retained' to hand out a reference");
    else if (from->isVoidPointerType() && isManagedPointer(to))
      refuseUnbridged(cast, "a 'void *' does not say whether it owns its " + quoted(to) +
                                "; cast with '__bridge' to borrow it, or '__bridge_transfer' to "
                                "take a reference back");
    else if (punsSlot(from, to) || punsSlot(to, from))
      refuse(cast->getSourceRange(),
             "using a slot as a 'void *' would bypass its counting; use a real 'void *' variable, "
             "and convert its value with a '__bridge' cast");
    else if (reinterprets && isManagedPointer(to) && !isManagedPointer(from) &&
             !isNull(unit().context, operand))
      refuse(cast->getSourceRange(),
             "a cast from " + quoted(from) + " does not say whether it owns its " + quoted(to) +
                 "; cast to 'void *', and from that with '__bridge' or '__bridge_transfer'");
  }

  void refuseUnbridged(const CastExpr* cast, const Twine& message) {
    Finding& finding = refuse(cast->getSourceRange(), message);
    if (const auto* written = dyn_cast<CStyleCastExpr>(cast)) {
      finding.fix(findings().insertionAfter(written->getLParenLoc(), "__bridge "));
    } else if (const auto* named = dyn_cast<CXXNamedCastExpr>(cast)) {
      const SourceRange angles = named->getAngleBrackets();
      finding
          .fix(
              FixItHint::CreateReplacement({named->getBeginLoc(), angles.getBegin()}, "(__bridge "))
          .fix(FixItHint::CreateReplacement(angles.getEnd(), ")"));
    } else if (isa<ImplicitCastExpr>(cast)) {
      const bool isConst = cast->getType()->getPointeeType().isConstQualified();
      finding.fix(FixItHint::CreateInsertion(cast->getBeginLoc(), isConst ? "(__bridge const void*)"
                                                                          : "(__bridge void*)"));
    }
  }

  void checkBridged(const CastExpr* cast, TokenIndex bridge) {
    const QualType from = convertedOperand(cast)->getType();
    const QualType to = cast->getType();
    const bool fromNull = isNull(unit().context, cast->getSubExpr());
    const bool leaves = to->isVoidPointerType() && (fromNull || isManagedPointer(from));
    const bool enters = isManagedPointer(to) && (fromNull || from->isVoidPointerType());
    const SourceRange word = findings().writtenRange(bridge);
    if (!leaves && !enters)
      refuse(word, quoted(bridge) + " converts between a managed pointer and 'void *', not from " +
                       quoted(from) + " to " + quoted(to) +
                       "; use an ordinary cast, or go by way of 'void *'");
    else if (enters && tokens()[bridge].keyword == Keyword::BridgeRetained)
      refuse(word, "'__bridge_retained' hands a reference out to a 'void *'; write "
                   "'__bridge_transfer' to take one back")
          .fix(FixItHint::CreateReplacement(word, "__bridge_transfer"));
    else if (leaves && tokens()[bridge].keyword == Keyword::BridgeTransfer)
      refuse(word, "'__bridge_transfer' takes a reference back from a 'void *'; write "
                   "'__bridge_retained' to hand one out")
          .fix(FixItHint::CreateReplacement(word, "__bridge_retained"));
  }

  /// Conversions whose result is printed or compared and not kept, or that a convention covers.
  llvm::DenseSet<const Expr*> onlyLookedAt_;
};

} // namespace

std::unique_ptr<Rule> ruleForBridges(const Model& model, Findings& findings) {
  return std::make_unique<Bridges>(model, findings);
}

} // namespace arc_rewrite
