#include "plan/Flows.h"

#include "model/ForeignCasts.h"
#include "model/Managed.h"
#include "plan/CallForms.h"
#include "plan/Demands.h"
#include "plan/LateMoves.h"
#include "plan/Shelters.h"

#include <clang/AST/ExprConcepts.h>
#include <clang/AST/StmtCXX.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Expressions that are null, or whose text is somewhere else and is planned there.
bool hasNoFlow(const Expr* expression) {
  if (const auto* cast = dyn_cast<ImplicitCastExpr>(expression))
    return cast->getCastKind() == CK_NullToPointer;
  if (const auto* list = dyn_cast<InitListExpr>(expression))
    return list->getNumInits() == 0;
  if (const auto* use = dyn_cast<DeclRefExpr>(expression)) // The test of a condition's variable.
    return use->getLocation() == use->getDecl()->getLocation();
  return isa<CXXDefaultArgExpr, CXXDefaultInitExpr, ImplicitValueInitExpr, OpaqueValueExpr,
             NoInitExpr>(expression) ||
         (isa<CXXScalarValueInitExpr>(expression) &&
          !cast<CXXScalarValueInitExpr>(expression)->getTypeSourceInfo());
}

/// The operand whose value the expression is, with at most an implicit conversion.
const Expr* passedOperand(const Expr* expression) {
  if (const auto* cast = dyn_cast<ImplicitCastExpr>(expression))
    return isManagedPointer(cast->getSubExpr()->getType()) ? cast->getSubExpr() : nullptr;
  if (const auto* parentheses = dyn_cast<ParenExpr>(expression))
    return parentheses->getSubExpr();
  if (const auto* full = dyn_cast<FullExpr>(expression))
    return full->getSubExpr();
  if (const auto* temporary = dyn_cast<MaterializeTemporaryExpr>(expression))
    return temporary->getSubExpr();
  if (const auto* list = dyn_cast<InitListExpr>(expression))
    return list->getInit(0);
  if (const auto* binary = dyn_cast<BinaryOperator>(expression); binary && binary->isCommaOp())
    return binary->getRHS();
  const Expr* chosen = expression->IgnoreParens(); // _Generic and __extension__
  return chosen == expression ? nullptr : chosen;
}

/// An implied conversion or copy has the text of its operand.
bool isWrittenCall(const Expr* expression) {
  if (const auto* construction = dyn_cast<CXXConstructExpr>(expression))
    return construction->getParenOrBraceRange().isValid();
  return isa<CallExpr>(expression) && !isImpliedConversion(expression);
}

/// Whether the value goes to a strong slot, or to the temporary that holds an argument.
bool takesOver(const Unit& unit, const Demand& demand) {
  if (demand.role == Demand::Role::Initialiser)
    return ownershipOf(unit, demand.variable) == Ownership::Strong;
  if (demand.role == Demand::Role::TakenBranch)
    return true;
  return !demand.followed && demand.role != Demand::Role::StoredWeakly &&
         llvm::is_contained({Use::Stored, Use::Argument, Use::Slot, Use::HeldArgument, Use::Owner,
                             Use::Consumed, Use::ReturnedOwned, Use::Returned},
                            demand.use);
}

const Expr* operandReturnedBy(const Stmt* statement) {
  const Expr* operand = nullptr;
  if (const auto* plain = dyn_cast_or_null<ReturnStmt>(statement))
    operand = plain->getRetValue();
  else if (const auto* awaited = dyn_cast_or_null<CoreturnStmt>(statement))
    operand = awaited->getOperand();
  return operand ? operand->IgnoreUnlessSpelledInSource() : nullptr;
}

class FlowFinder : public DemandVisitor {
public:
  using DemandVisitor::DemandVisitor;

  Flows takeFlows() { return std::move(flows_); }

  bool VisitExpr(Expr* expression) override {
    if (inInstantiation() && !inPattern() && isWrittenCall(expression))
      flows_.calls[expression->getSourceRange()].insert(expression);
    if (expression->getType().isNull() || !isManagedPointer(expression->getType())) {
      noteUnmanaged(expression);
      return true;
    }
    Demand demand =
        take(expression).value_or(Demand{.use = expression->isGLValue() ? Use::Slot : Use::Value});
    if (hasNoFlow(expression) || expression == castConversion_ || retyped_.erase(expression))
      return true;
    if (const CallExpr* conversion = explicitConversionIn(expression))
      castConversion_ = conversion;
    // Its `new` holds it, and it may have no count yet.
    if (place_.basesOf && place_.basesOf == function() &&
        isa<CXXThisExpr>(expression->IgnoreParenCasts()) &&
        (demand.use == Use::Receiver || demand.use == Use::Argument))
      demand.use = Use::Value;
    if (isa<MaterializeTemporaryExpr>(expression) && demand.use == Use::Slot)
      demand = {.use = Use::Owner};
    demand.leavesSource = !takesOver(unit(), demand);
    demand.isReadOnly |= expression->getType().isConstQualified();
    if (const Expr* operand = passedOperand(expression))
      expect(operand, demand);
    else if (!splitsOverBranches(expression, demand) || inInstantiation()) // Another may read it.
      record(expression, demand);
    return true;
  }

  bool TraverseStmt(Stmt* statement) override {
    const auto* expression = dyn_cast_or_null<Expr>(statement);
    const llvm::SaveAndRestore outer(place_);
    if (!expression || !place_.fullExpression)
      beginFullExpression(expression);
    // A literal's own temporary is outside the shelter, which has only its captures.
    if (flows_.shelters.contains(expression) && !isa<BlockExpr>(expression))
      place_.shelter = expression;
    if (!expression)
      place_.statement = statement;
    else if (isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, RequiresExpr>(expression))
      place_.unevaluated = true;
    place_.isNested |= isa_and_nonnull<StmtExpr>(statement);
    return DemandVisitor::TraverseStmt(statement);
  }

  bool TraverseConstructorInitializer(CXXCtorInitializer* initialiser) override {
    const llvm::SaveAndRestore outer(place_.basesOf,
                                     initialiser->isAnyMemberInitializer() ? nullptr : function());
    return DemandVisitor::TraverseConstructorInitializer(initialiser);
  }

  bool TraverseDecltypeTypeLoc(DecltypeTypeLoc type, bool traverseQualifier) override {
    const llvm::SaveAndRestore outer(place_.unevaluated, true);
    expect(type.getUnderlyingExpr(), {.use = Use::Discarded});
    return DemandVisitor::TraverseDecltypeTypeLoc(type, traverseQualifier);
  }

  /// Such an operand is planned from the template's text alone, where the call is still dependent.
  bool VisitCallExpr(CallExpr* call) override {
    if (place_.unevaluated && call->isTypeDependent() &&
        call->getCallee()->getType()->isBlockPointerType())
      expect(call->getCallee(), {.use = Use::Value, .followed = true, .called = true});
    return DemandVisitor::VisitCallExpr(call);
  }

  bool VisitUnaryExprOrTypeTraitExpr(UnaryExprOrTypeTraitExpr* size) override {
    if (!size->isArgumentType())
      expect(size->getArgumentExpr(), {.use = Use::Discarded});
    return true;
  }

private:
  struct Place {
    const Expr* fullExpression = nullptr;
    const Stmt* statement = nullptr;
    const Expr* shelter = nullptr;
    /// The constructor, in the initialiser of one of its bases.
    const Decl* basesOf = nullptr;
    bool unevaluated = false;
    bool isNested = false;
  };

  void beginFullExpression(const Expr* expression) {
    place_.fullExpression = expression;
    place_.shelter = nullptr;
    if (!expression || !isCoroutine(function()) || inPattern() || !place_.statement)
      return;
    const Shelters shelters = findShelters(unit(), place_.statement, expression);
    flows_.shelters.insert_range(shelters.parts);
    llvm::append_range(flows_.exposed, shelters.exposed);
  }

  /// The branches of a `?:` that is read each give a plain pointer, so that their types agree.
  bool splitsOverBranches(const Expr* expression, Demand& demand) {
    const auto* choice = dyn_cast<AbstractConditionalOperator>(expression);
    if (!choice)
      return false;
    const auto* elvis = dyn_cast<BinaryConditionalOperator>(choice);
    // Slots of two kinds have no common type, so a reference binds to a copy.
    if (demand.use == Use::Slot &&
        ownershipOf(unit(), choice->getTrueExpr()) != ownershipOf(unit(), choice->getFalseExpr()))
      demand = {.use = Use::HeldArgument};
    const bool wantsSlot = demand.use == Use::Slot && !elvis;
    const bool isTaken = !wantsSlot && !demand.leavesSource;
    for (const Expr* branch :
         {elvis ? elvis->getCommon() : choice->getTrueExpr(), choice->getFalseExpr()}) {
      // A temporary takes the reference of a slot that is moved from.
      const bool moves = branch->IgnoreParenImpCasts()->isXValue() && isTaken;
      const Use read = moves ? Use::Argument : Use::Value;
      expect(branch, {.use = wantsSlot ? Use::Slot : read,
                      .role = isTaken ? Demand::Role::TakenBranch : Demand::Role::None,
                      .isReadOnly = demand.isReadOnly});
    }
    return wantsSlot;
  }

  /// Casts around an owned foreign result stand for it, so that its reference passes through them.
  void absorbRetypedResult(const Expr* outermost) {
    if (!ownedResultBeneath(model(), outermost))
      return;
    for (const Expr* part = retypedOperand(unit(), outermost); part;
         part = retypedOperand(unit(), part->IgnoreParens()))
      retyped_.insert(part->IgnoreParens());
  }

  void record(const Expr* expression, Demand demand) {
    absorbRetypedResult(expression);
    // A signature must read the same in every declaration, and only one of them is instantiated.
    if (place_.unevaluated && (inInstantiation() || demand.use == Use::Discarded))
      return;
    const auto* loop = dyn_cast_or_null<CXXForRangeStmt>(place_.statement);
    const bool inRange = loop && loop->getRangeInit() == place_.fullExpression;
    flows_.all.push_back({.expression = expression,
                          .demand = demand,
                          .fullExpression = place_.fullExpression,
                          .function = function(),
                          .loop = inRange ? loop : nullptr,
                          .shelter = place_.shelter,
                          .inPattern = inPattern(),
                          .instantiated = inInstantiation(),
                          .isNested = place_.isNested,
                          .isReturned = expression == operandReturnedBy(place_.statement)});
  }

  void noteUnmanaged(const Expr* expression) {
    // These have the range of their operand, which may well be managed.
    const bool isImplied = isa<CXXConstructExpr, ImplicitCastExpr, MaterializeTemporaryExpr,
                               CXXBindTemporaryExpr, FullExpr>(expression) &&
                           !isa<CXXTemporaryObjectExpr>(expression);
    if (!inInstantiation() || inPattern() || isImplied)
      return;
    Variety& variety = flows_.varieties[expression->getSourceRange()];
    variety.isUnmanaged = true;
    variety.isAwaitedClass |= isCoroutine(function()) && expression->isGLValue() &&
                              expression->getType()->isRecordType() && suspends(expression);
  }

  Flows flows_;
  Place place_;
  const Expr* castConversion_ = nullptr;
  llvm::DenseSet<const Expr*> retyped_;
};

} // namespace

Variety Flows::varietyOf(const Expr* expression) const {
  return varieties.lookup(expression->getSourceRange());
}

SmallVector<const Expr*, 1> Flows::variantsOf(const Expr* call) const {
  const auto found = calls.find(call->getSourceRange());
  if (found == calls.end() || !found->second.contains(call))
    return {call};
  return to_vector<1>(found->second);
}

bool Flows::isFirstVariant(const Expr* call) const {
  const auto found = calls.find(call->getSourceRange());
  return found == calls.end() || found->second.front() == call || !isWrittenCall(call);
}

const Expr* valueOf(const Expr* expression) {
  const Expr* operand = isManagedPointer(expression->getType()) && !hasNoFlow(expression)
                            ? passedOperand(expression)
                            : nullptr;
  return operand ? valueOf(operand) : expression;
}

Flows findFlows(const Model& model) {
  FlowFinder finder(model);
  finder.run();
  Flows flows = finder.takeFlows();
  settleMovesAtUse(flows.all);
  for (const Flow& flow : flows.all)
    if (flow.instantiated && !flow.inPattern) {
      Variety& variety = flows.varieties[flow.expression->getSourceRange()];
      variety.isWantedAsSlot |= flow.demand.use == Use::Slot;
      variety.isMoved |= flow.expression->isXValue();
      variety.isRValue |= !flow.expression->isLValue();
    }
  return flows;
}

Use initialisingUse(Ownership ownership) {
  switch (ownership) {
  case Ownership::Strong:
    return Use::Owner;
  case Ownership::Weak:
    return Use::WeakOwner;
  case Ownership::Autoreleasing:
    return Use::Autoreleased;
  case Ownership::Unretained:
    return Use::Value;
  }
  llvm_unreachable("unknown ownership");
}

} // namespace arc_rewrite
