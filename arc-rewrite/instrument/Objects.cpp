// Gives each `new` its line, and checks for a zombie before a pointer that holds nothing is used.
#include "instrument/Instrumenter.h"
#include "model/Declarator.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Ownership.h"
#include "plan/PlanBuilder.h"

#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>

#include <set>

using namespace clang;

namespace arc_rewrite {
namespace {

/// The check takes a reference, which a packed field cannot give, and a constant need not.
bool canBeReferredTo(const Expr* slot) {
  if (const auto* use = dyn_cast<DeclRefExpr>(slot))
    return !use->isNonOdrUse();
  const auto* member = dyn_cast<MemberExpr>(slot);
  const auto* field = member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
  return !field || (!field->hasAttr<PackedAttr>() && !field->getParent()->hasAttr<PackedAttr>());
}

class ObjectInstrumenter : public ExpressionInstrumenter {
public:
  explicit ObjectInstrumenter(const Unit& unit) : ExpressionInstrumenter(unit), places_(unit) {}

  bool VisitCXXNewExpr(CXXNewExpr* made) override {
    if (!inPattern() && isManagedPointer(made->getType()) && rangeOf(made))
      if (const std::optional<TokenRange> range = places_.locate(made->getSourceRange()))
        made_.insert(*range);
    return true;
  }

  bool VisitMemberExpr(MemberExpr* member) override {
    if (member->isArrow())
      checkUse(member->getBase());
    return true;
  }

  bool VisitUnaryOperator(UnaryOperator* operation) override {
    if (operation->getOpcode() == UO_Deref)
      checkUse(operation->getSubExpr());
    return true;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (operation->getOpcode() == BO_PtrMemI)
      checkUse(operation->getLHS());
    return true;
  }

  bool VisitCXXDynamicCastExpr(CXXDynamicCastExpr* cast) override {
    checkUse(cast->getSubExpr());
    return true;
  }

  /// The reference that it takes over may not be counted until much later.
  bool VisitCStyleCastExpr(CStyleCastExpr* cast) override {
    if (const std::optional<TokenIndex> bridge = findBridge(unit().tokens, cast);
        bridge && unit().tokens[*bridge].keyword == Keyword::BridgeTransfer)
      checkUse(cast);
    return true;
  }

  /// A callee may take its arguments to be alive.
  bool VisitCallExpr(CallExpr* call) override {
    checkUse(call->getCallee());
    const FunctionDecl* callee = call->getDirectCallee();
    if (inInstantiation() ||
        (callee && (callee->isVariadic() || isStandard(callee) || onlyInspectsPointer(callee))))
      return true;
    for (const Expr* argument : call->arguments())
      if (argument->isPRValue())
        checkUse(argument);
    return true;
  }

  void addEdits(std::vector<Edit>& edits) const {
    for (const TokenRange range : made_)
      edits.push_back(
          {Edit::Kind::Wrap, range, {"(arc::instrumented::Making(ARC_HERE) >> "}, {")"}});
    for (const TokenRange range : checked_)
      edits.push_back({Edit::Kind::Wrap, range, {"arc::instrumented::alive(ARC_HERE, "}, {")"}});
  }

private:
  void checkUse(const Expr* pointer) {
    if (inPattern() || !isManagedPointer(pointer->getType()))
      return;
    pointer = pointer->IgnoreParenImpCasts();
    // A comma would end the check's argument.
    if (isManagedPointer(pointer->getType()) && !isa<BinaryOperator>(pointer) &&
        holdsNothing(pointer))
      if (const std::optional<TokenRange> range = rangeOf(pointer))
        checked_.insert(*range);
  }

  [[nodiscard]] bool holdsNothing(const Expr* pointer) const {
    if (const auto* cast = dyn_cast<ExplicitCastExpr>(pointer))
      return cast->getSubExpr()->getType()->isVoidPointerType();
    const auto* call = dyn_cast<CXXOperatorCallExpr>(pointer);
    return pointer->isLValue() && (!call || call->getOperator() != OO_Arrow) &&
           ownershipOf(unit(), pointer) == Ownership::Unretained && canBeReferredTo(pointer);
  }

  /// Knows where a `new` ends in an instantiation.
  const PlanBuilder places_;
  std::set<TokenRange> made_;
  std::set<TokenRange> checked_;
};

} // namespace

void instrumentObjects(const Plan& plan, std::vector<Edit>& edits) {
  ObjectInstrumenter instrumenter(plan.model.unit);
  instrumenter.run();
  instrumenter.addEdits(edits);
}

} // namespace arc_rewrite
