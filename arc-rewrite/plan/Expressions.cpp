// Plans what expressions other than calls need beyond their transfers.
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/LateMoves.h"
#include "plan/Planners.h"
#include "plan/ThisEscape.h"

#include <clang/AST/ExprCXX.h>
#include <clang/AST/ExprConcepts.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// Whether the slot is the same one whenever it is evaluated: a variable, or a field of `this` or
/// of a variable that the full expression leaves alone.
bool isFixedSlot(const Expr* slot, llvm::function_ref<bool(const VarDecl*)> isSteady) {
  slot = slot->IgnoreParenImpCasts();
  const auto* member = dyn_cast<MemberExpr>(slot);
  if (!member)
    return isa<DeclRefExpr>(slot);
  const Expr* base = member->getBase()->IgnoreParenImpCasts();
  if (!member->isArrow())
    return isFixedSlot(base, isSteady);
  const VarDecl* variable = variableOf(base);
  return isa<CXXThisExpr>(base) ||
         (variable && isManagedPointer(variable->getType()) && isSteady(variable));
}

/// Whether the slot's own declaration gives its ownership, so that no deduction can have changed
/// it.
bool isDeclaredSlot(const Unit& unit, const Expr* slot) {
  slot = slot->IgnoreParens();
  if (const auto* element = dyn_cast<ArraySubscriptExpr>(slot))
    return isDeclaredSlot(unit, element->getBase()->IgnoreImpCasts());
  const auto* member = dyn_cast<MemberExpr>(slot);
  const ValueDecl* declared = member ? member->getMemberDecl() : variableOf(slot);
  return declared && unit.inDialect(declared->getLocation()) && !propertyOf(unit, declared) &&
         !declared->getType()->getAs<SubstTemplateTypeParmType>();
}

bool mayRequireManagedType(const concepts::ExprRequirement* requirement) {
  const auto& result = requirement->getReturnTypeRequirement();
  if (!result.isTypeConstraint() ||
      !isStandard(result.getTypeConstraint()->getNamedConcept(), {"same_as"}))
    return false;
  const ASTTemplateArgumentListInfo* arguments =
      result.getTypeConstraint()->getTemplateArgsAsWritten();
  const QualType wanted = arguments->arguments().front().getArgument().getAsType();
  return mayBeManagedPointer(wanted) && !wanted->isReferenceType();
}

/// Counted properties are atomic by their types, but an `assign` one only by how it is used.
void planAccessor(const Unit& unit, const Flow& flow, PlanBuilder& builder) {
  const Expr* member = flow.expression;
  const auto property = propertyOf(unit, member);
  if (!property || !property->atomic || ownershipOf(unit, member) != Ownership::Unretained)
    return;
  if (flow.demand.role == Demand::Role::Assigned)
    builder.add(member->getSourceRange(), AccessAtomically::Write);
  else if (flow.demand.use != Use::Slot && flow.demand.use != Use::Discarded)
    builder.add(member->getSourceRange(), AccessAtomically::Read);
}

class ExpressionPlanner : public PlanningVisitor {
public:
  ExpressionPlanner(const Plan& plan, PlanBuilder& builder) : PlanningVisitor(plan, builder) {
    for (const Flow& flow : plan.flows.all)
      if (flow.demand.role == Demand::Role::Assigned)
        fullExpressions_[flow.expression] = flow.fullExpression;
  }

  bool VisitBinaryOperator(BinaryOperator* operation) override {
    if (operation->getOpcode() == BO_Assign && isManagedPointer(operation->getLHS()->getType()))
      planStore(operation);
    return true;
  }

  bool VisitDecltypeTypeLoc(DecltypeTypeLoc type) override {
    const auto* use = dyn_cast<DeclRefExpr>(type.getUnderlyingExpr());
    if (const auto* variable = use ? dyn_cast<VarDecl>(use->getDecl()) : nullptr;
        variable && isShared(variable))
      builder().add(use->getSourceRange(), UseShared{.forType = true});
    return true;
  }

  bool VisitCXXPseudoDestructorExpr(CXXPseudoDestructorExpr* destructor) override {
    const QualType type = destructor->getDestroyedType();
    if (inPattern() || !isManagedPointer(type) || comesFromTemplateArgument(type))
      return true;
    const auto whole = builder().locate(destructor->getSourceRange());
    const auto slot = builder().locate(destructor->getBase()->getSourceRange());
    if (whole && slot)
      builder().add(TokenRange{whole->first, whole->last + 2},
                    EndSlot{*slot, destructor->isArrow()});
    return true;
  }

  bool VisitRequiresExpr(RequiresExpr* requirements) override {
    for (const concepts::Requirement* each : requirements->getRequirements())
      if (const auto* typed = dyn_cast<concepts::ExprRequirement>(each);
          typed && !inInstantiation() && !typed->isExprSubstitutionFailure() &&
          mayRequireManagedType(typed))
        builder().add(typed->getExpr()->getSourceRange(), AsSlotType{});
    return true;
  }

  bool VisitCoawaitExpr(CoawaitExpr* await) override {
    const Expr* operand = await->getOperand();
    const bool isItsOwnAwaiter =
        await->getCommonExpr()->IgnoreImplicit() == operand->IgnoreImplicit();
    if (!inPattern() && isItsOwnAwaiter && isManagedClass(operand->getType()))
      builder().add(operand->getSourceRange(), AwaitInPlace{});
    return true;
  }

  bool VisitDeclRefExpr(DeclRefExpr* use) override {
    const auto* variable = dyn_cast<VarDecl>(use->getDecl());
    // The test of a condition's variable has the place of its name.
    if (variable && isShared(variable) && use->getLocation() != variable->getLocation())
      builder().add(use->getSourceRange(), UseShared{});
    else if (isa_and_nonnull<ParmVarDecl>(variable) &&
             variables().storageOf(variable) == Storage::Shadowed &&
             prologueScope(cast<Decl>(variable->getDeclContext())) &&
             isOutsidePrologueScope(unit(), use))
      builder().add(use->getSourceRange(), RenameParameter{shadowedName(variable->getName())});
    return true;
  }

  bool VisitCXXNewExpr(CXXNewExpr* made) override {
    const TypeLoc type = made->getAllocatedTypeSourceInfo()->getTypeLoc();
    const CXXConstructExpr* construction = made->getConstructExpr();
    if (construction && isManagedPointer(made->getType()) &&
        !type.getType()->getContainedDeducedType() &&
        escapes_.mayEscape(construction->getConstructor()) &&
        mayThrow(unit(), construction->getConstructor()))
      if (const auto typeTokens = builder().locate(type.getSourceRange()))
        builder().add(made->getSourceRange(), NameConstruction{*typeTokens});
    return true;
  }

  /// An owning type has no downcast.
  bool VisitCXXFunctionalCastExpr(CXXFunctionalCastExpr* cast) override {
    if (inInstantiation() && isManagedPointer(cast->getType()) &&
        llvm::is_contained({CK_BaseToDerived, CK_BitCast}, cast->getCastKind()))
      if (const auto type = findSpecifiers(tokens(), cast->getTypeInfoAsWritten()->getTypeLoc()))
        builder().add(type->name, RewriteType{RewriteType::Form::Plain, *type});
    return true;
  }

  bool VisitExplicitCastExpr(ExplicitCastExpr* cast) override {
    const bool isDynamic = cast->getCastKind() == CK_Dynamic;
    if ((!isDynamic && cast->getCastKind() != CK_BaseToDerived) ||
        !mayBeTagged(cast->getSubExpr()->getType()) ||
        (!isDynamic && !mayBeTagged(cast->getType())))
      return true;
    const auto whole = builder().locate(cast->getSourceRange());
    const auto operand = builder().locate(cast->getSubExpr()->getSourceRange());
    if (!whole || !operand)
      return true;
    using Syntax = TagAwareCast::Syntax;
    const Syntax unnamed = isa<CStyleCastExpr>(cast) ? Syntax::CStyle : Syntax::Functional;
    const Syntax named = isDynamic ? Syntax::Dynamic : Syntax::Static;
    builder().add(*whole, TagAwareCast{isa<CXXNamedCastExpr>(cast) ? named : unnamed, *operand});
    return true;
  }

private:
  void finish() override {
    for (const Flow& flow : plan().flows.all)
      planAccessor(unit(), flow, builder());
  }

  /// A slot with an owning type stores through its own `operator=` wherever naming the call could
  /// change the order of evaluation, or the slot's kind is not certain.
  void planStore(const BinaryOperator* assignment) {
    const Expr* slot = assignment->getLHS();
    const Ownership ownership = ownershipOf(unit(), slot);
    if (ownership != Ownership::Strong && ownership != Ownership::Weak)
      return;
    if (const Expr* moved = moveThatWaitsForStore(unit(), assignment)) {
      if (!inPattern())
        builder().add(moved->getSourceRange(), MoveLate::AtStore);
      return;
    }
    const VarDecl* variable = variableOf(slot);
    const bool isPlain = variable && variables().storageOf(variable) == Storage::Guarded;
    if (!isPlain && (inInstantiation() || inPattern() || !canBeNamed(assignment)))
      return;
    if (const auto slotTokens = builder().locate(slot->getSourceRange()))
      builder().add(assignment->getSourceRange(), Store{ownership, *slotTokens});
  }

  bool canBeNamed(const BinaryOperator* assignment) const {
    const Expr* slot = assignment->getLHS();
    const Expr* fullExpression = fullExpressions_.lookup(slot->IgnoreParens());
    const auto isSteady = [&](const VarDecl* variable) {
      return !variables().mayChangeDuring(variable, fullExpression);
    };
    const bool hasEffects = slot->HasSideEffects(unit().context) ||
                            assignment->getRHS()->HasSideEffects(unit().context);
    return isDeclaredSlot(unit(), slot) && (!hasEffects || isFixedSlot(slot, isSteady));
  }

  llvm::DenseMap<const Expr*, const Expr*> fullExpressions_;
  ThisEscape escapes_;
};

} // namespace

Planner plannerOfExpressions(const Plan& plan, PlanBuilder& builder) {
  return std::make_unique<ExpressionPlanner>(plan, builder);
}

} // namespace arc_rewrite
