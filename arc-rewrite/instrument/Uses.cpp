// Checks for a zombie before a pointer that holds nothing is used.
#include "instrument/Instrumenter.h"
#include "model/Declarator.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "model/Ownership.h"

#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <llvm/ADT/DenseSet.h>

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

class UseFinder : public ExpressionInstrumenter {
public:
  using ExpressionInstrumenter::ExpressionInstrumenter;

  /// A strong local is retained when it starts, unless the optimiser has seen no need.
  bool VisitVarDecl(VarDecl* variable) override {
    if (!inPattern() && variable->isLocalVarDecl() && isManagedPointer(variable->getType()) &&
        ownershipOf(unit(), variable) == Ownership::Strong && !variable->hasAttr<BlocksAttr>() &&
        variable->hasInit() && !findUnheld(variable->getInit()).empty())
      unheldCopies_.insert(variable);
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

  bool VisitCallExpr(CallExpr* call) override {
    checkUse(call->getCallee());
    checkArguments(call->getDirectCallee(), {call->getArgs(), call->getNumArgs()});
    return true;
  }

  bool VisitCXXConstructExpr(CXXConstructExpr* call) override {
    checkArguments(call->getConstructor(), {call->getArgs(), call->getNumArgs()});
    return true;
  }

  /// The caller may use the result without counting it.
  bool VisitReturnStmt(ReturnStmt* statement) override {
    const auto* named = dyn_cast_if_present<FunctionDecl>(function());
    const AutoType* deduced = named ? named->getDeclaredReturnType()->getAs<AutoType>() : nullptr;
    if (statement->getRetValue() && !(deduced && deduced->isDecltypeAuto()))
      checkValue(statement->getRetValue());
    return true;
  }

  [[nodiscard]] const std::set<TokenRange>& checked() const { return checked_; }

private:
  /// A callee may take its arguments to be alive.
  void checkArguments(const FunctionDecl* callee, ArrayRef<Expr*> arguments) {
    if (!callee || !(callee->isVariadic() || isStandard(callee) || onlyInspectsPointer(callee)))
      for (const Expr* argument : arguments)
        checkValue(argument);
  }

  /// Another instantiation may pass on a value that the check would keep from being moved.
  void checkValue(const Expr* value) {
    if (!inInstantiation() && value->isPRValue())
      checkUse(value);
  }

  void checkUse(const Expr* pointer) {
    if (!inPattern())
      for (const Expr* source : findUnheld(pointer))
        if (const std::optional<TokenRange> range = rangeOf(source);
            range && isWritten(source, *range))
          checked_.insert(*range);
  }

  /// A range-based `for` puts its reads at its colon, and a coroutine puts its own at its name.
  [[nodiscard]] bool isWritten(const Expr* source, TokenRange range) const {
    if (const auto* use = dyn_cast<DeclRefExpr>(source))
      return unit().tokens.spelling(range.last) == use->getDecl()->getName() ||
             use->hasExplicitTemplateArgs();
    return unit().tokens[range.first].kind != tok::colon;
  }

  /// The parts of the expression that may give its value, and hold nothing.
  [[nodiscard]] SmallVector<const Expr*> findUnheld(const Expr* pointer) const {
    if (!isManagedPointer(pointer->getType()))
      return {};
    pointer = pointer->IgnoreParenImpCasts();
    if (const auto* choice = dyn_cast<ConditionalOperator>(pointer)) {
      SmallVector<const Expr*> sources = findUnheld(choice->getTrueExpr());
      sources.append(findUnheld(choice->getFalseExpr()));
      return sources;
    }
    if (const auto* operation = dyn_cast<BinaryOperator>(pointer))
      return findUnheld(operation->getRHS());
    if (!isManagedPointer(pointer->getType()))
      return {};
    if (holdsNothing(pointer))
      return {pointer};
    const auto* cast = dyn_cast<ExplicitCastExpr>(pointer);
    return cast ? findUnheld(cast->getSubExpr()) : SmallVector<const Expr*>();
  }

  [[nodiscard]] bool holdsNothing(const Expr* pointer) const {
    if (const auto* cast = dyn_cast<ExplicitCastExpr>(pointer))
      return cast->getSubExpr()->getType()->isVoidPointerType();
    const auto* call = dyn_cast<CXXOperatorCallExpr>(pointer);
    return pointer->isLValue() && (!call || call->getOperator() != OO_Arrow) &&
           (ownershipOf(unit(), pointer) == Ownership::Unretained || isCopyOfUnheld(pointer)) &&
           canBeReferredTo(pointer);
  }

  [[nodiscard]] bool isCopyOfUnheld(const Expr* slot) const {
    const auto* use = dyn_cast<DeclRefExpr>(slot);
    const auto* variable = use ? dyn_cast<VarDecl>(use->getDecl()) : nullptr;
    return variable && unheldCopies_.contains(variable);
  }

  llvm::DenseSet<const VarDecl*> unheldCopies_;
  std::set<TokenRange> checked_;
};

} // namespace

void instrumentUses(const Plan& plan, std::vector<Edit>& edits) {
  UseFinder finder(plan.model.unit);
  finder.run();
  for (const TokenRange range : finder.checked())
    edits.push_back({Edit::Kind::Wrap, range, {"arc::instrumented::alive(ARC_HERE, "}, {")"}});
}

} // namespace arc_rewrite
