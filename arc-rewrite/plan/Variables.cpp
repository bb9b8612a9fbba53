#include "plan/Variables.h"

#include "model/DialectVisitor.h"
#include "model/Library.h"
#include "model/Managed.h"
#include "plan/VisibleMoves.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/Attr.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

const Stmt* skipLabels(const Stmt* statement) {
  while (true) {
    if (const auto* label = dyn_cast<LabelStmt>(statement))
      statement = label->getSubStmt();
    else if (const auto* label = dyn_cast<SwitchCase>(statement))
      statement = label->getSubStmt();
    else
      return statement;
  }
}

/// No local can stand in for a pack, so references bind to copies of its plain pointers.
bool isInPack(const VarDecl* variable) {
  const auto* parameter = dyn_cast<ParmVarDecl>(variable);
  return parameter && patternOf(parameter)->isParameterPack();
}

const Decl* functionOf(const VarDecl* variable) { return cast<Decl>(variable->getDeclContext()); }

bool mustHoldArgument(const VarDecl* variable) {
  const auto* function =
      isa<ParmVarDecl>(variable) ? dyn_cast<FunctionDecl>(variable->getDeclContext()) : nullptr;
  // A coroutine's frame holds its arguments, and another library may pass an object that is dying.
  return function && isFoundByLibrary(function) && !isInPack(variable) &&
         isa_and_nonnull<CompoundStmt, CXXTryStmt>(function->getBody()) &&
         !isForeignPointer(variable->getType()) && canHoldArguments(function);
}

bool needsOwningType(const VarDecl* variable) {
  const AutoType* deduced = variable->getType()->getContainedAutoType();
  return isShared(variable) || !allowsGuards(functionOf(variable)) ||
         (deduced && deduced->isConstrained());
}

bool usesItself(const VarDecl* variable) {
  return anyPart(variable->getInit(), [&](const Stmt* part) {
    const auto* block = dyn_cast<BlockExpr>(part);
    const auto* use = dyn_cast<DeclRefExpr>(part);
    return block ? block->getBlockDecl()->capturesVariable(variable)
                 : use && use->getDecl() == variable && !use->isNonOdrUse();
  });
}

/// No type can be deduced through arc::Weak, so the parameter keeps its own.
bool isDeducedAndWeak(const Unit& unit, const ParmVarDecl* parameter) {
  const ParmVarDecl* pattern = patternOf(parameter);
  const auto* type = pattern->getType().getNonPackExpansionType()->getAs<TemplateTypeParmType>();
  const TemplateParameterList* own = functionOf(pattern)->getDescribedTemplateParams();
  return type && own && own->getDepth() == type->getDepth() &&
         ownershipOf(unit, parameter) == Ownership::Weak;
}

} // namespace

bool canHoldArguments(const FunctionDecl* function) {
  return allowsGuards(function) || function->getLangOpts().CPlusPlus20;
}

class Variables::DeclarationFinder : public DialectVisitor {
public:
  DeclarationFinder(const Unit& unit, Variables& variables)
      : DialectVisitor(unit), variables_(variables), facts_(variables.facts_) {}

  bool VisitCompoundStmt(CompoundStmt* block) override {
    for (const Stmt* statement : block->body())
      if (const auto* declarations = dyn_cast<DeclStmt>(skipLabels(statement)))
        for (const Decl* declared : declarations->decls())
          facts_[declared->getLocation()].followedByStatements = true;
    return true;
  }

  /// Its variable moves into its body.
  bool VisitCXXForRangeStmt(CXXForRangeStmt* loop) override {
    facts_[loop->getLoopVariable()->getLocation()].followedByStatements = true;
    return true;
  }

  bool VisitVarDecl(VarDecl* variable) override {
    const QualType type = variable->getType();
    if ((type->isDependentType() || type->isUndeducedType()) && !isManagedPointer(type))
      facts_[variable->getLocation()].dependent = true;
    // The function is given the variable's address.
    if (variable->hasAttr<CleanupAttr>()) {
      Facts& facts = facts_[variable->getLocation()];
      facts.usedAsSlot = facts.isAliased = true;
    }
    if (!isManagedPointer(type))
      return true;
    Facts& facts = facts_[variable->getLocation()];
    facts.inOwnInitialiser |= !isShared(variable) && usesItself(variable);
    // Only after the initialiser's temporaries are gone is a plain pointer set and guarded.
    facts.neededByTemporaries |=
        facts.inOwnInitialiser || hasThrowingDestructor(unit(), variable->getInit());
    return true;
  }

  /// An instantiation has no written signature to lead to them.
  bool VisitBlockDecl(BlockDecl* block) override {
    return llvm::all_of(block->parameters(),
                        [&](ParmVarDecl* each) { return VisitParmVarDecl(each); });
  }

  bool VisitParmVarDecl(ParmVarDecl* parameter) override {
    const auto* owner = dyn_cast<FunctionDecl>(parameter->getDeclContext());
    if (!parameter->isImplicit() && hasOwnMove(unit(), parameter->getType()))
      facts_[parameter->getLocation()].isClass = true;
    if (isa<BlockDecl>(parameter->getDeclContext()) || variables_.mayDeduceWeakly(parameter) ||
        (owner && !inPattern() && needsFrame(variables_.model_, owner)))
      facts_[parameter->getLocation()].isPassedOn = true;
    return true;
  }

private:
  const Variables& variables_;
  llvm::DenseMap<SourceLocation, Facts>& facts_;
};

Variables::Variables(const Model& model, const Flows& flows) : model_(model) {
  hasElementsThatAreNotStrong_ = llvm::any_of(model.writtenTypes, [](const WrittenType& each) {
    return each.ownership != Ownership::Strong && (each.indirect || !each.inDeclarator);
  });
  DeclarationFinder(model.unit, *this).run();
  for (const Flow& flow : flows.all) {
    note(flow);
    // There the name is left as it is, so C++ moves from it.
    if (const VarDecl* variable = flow.isReturned ? variableOf(flow.expression) : nullptr;
        variable && flows.varietyOf(flow.expression).isUnmanaged)
      facts_[variable->getLocation()].overwrittenInBody = true;
  }
}

void Variables::note(const Flow& flow) {
  const VarDecl* variable = variableOf(flow.expression);
  if (variable && mustHoldArgument(variable))
    facts_[variable->getLocation()].holdsArgument = true;
  if (!variable || flow.demand.use != Use::Slot || flow.demand.role == Demand::Role::Copied)
    return;
  Facts& facts = facts_[variable->getLocation()];
  const bool isOutside = isOutsidePrologueScope(model_.unit, flow.expression);
  const bool isKnown = !flow.inPattern || !flow.fullExpression->isInstantiationDependent();
  if (isKnown && !flow.demand.isReadOnly)
    (isOutside ? facts.overwrittenOutsideBody : facts.overwrittenInBody) = true;
  facts.hasWritableAlias |=
      isKnown && !flow.demand.isReadOnly && flow.demand.role == Demand::Role::None;
  // Where no local could stand in for it, a reference still reaches a parameter of an owning type.
  const auto* parameter = dyn_cast<ParmVarDecl>(variable);
  if (isKnown && (isOutside || isInPack(variable)) &&
      model_.conventions.parameter(parameter) == Passing::Held)
    facts.usedAsSlot = facts.isAliased = true;
  if (isOutside)
    return;
  const bool isWrittenBack = flow.demand.role == Demand::Role::WrittenBack && !isInPack(variable);
  if (flow.demand.role == Demand::Role::Assigned || isWrittenBack) {
    (isWrittenBack ? facts.usedAsSlot : facts.assigned) = true;
    facts.assignedOutOfLine |= flow.isNested || functionOf(variable) != flow.function;
    ++assignments_[{variable, flow.fullExpression}];
  } else if (!isInPack(variable) && isKnown) {
    facts.usedAsSlot = facts.isAliased = true;
  }
}

Storage Variables::storageOf(const VarDecl* variable) const {
  const Ownership ownership = ownershipOf(model_.unit, variable);
  const Facts facts = factsOf(variable);
  if ((!isManagedPointer(variable->getType()) && !facts.dependent) || variable->isConstexpr() ||
      ownership == Ownership::Autoreleasing || ownership == Ownership::Unretained)
    return Storage::Plain;
  if (const auto* parameter = dyn_cast<ParmVarDecl>(variable))
    return parameterStorage(parameter);
  const bool canBeGuarded = ownership == Ownership::Strong && variable->hasLocalStorage() &&
                            facts.followedByStatements && !facts.usedAsSlot && !facts.dependent &&
                            !facts.neededByTemporaries && !needsOwningType(variable);
  return canBeGuarded ? Storage::Guarded : Storage::Owning;
}

Storage Variables::parameterStorage(const ParmVarDecl* parameter) const {
  const Facts facts = factsOf(parameter);
  const Passing passing = model_.conventions.parameter(parameter);
  if (passing == Passing::Held)
    return mayDeduceWeakly(parameter) || isDeducedAndWeak(model_.unit, parameter)
               ? Storage::Shadowed
               : Storage::Owning;
  if (facts.usedAsSlot || ownershipOf(model_.unit, parameter) == Ownership::Weak)
    return Storage::Shadowed;
  if (!facts.assigned && !facts.holdsArgument && passing != Passing::Owned)
    return Storage::Plain;
  // A constructor's handlers still see the parameter after its guard has run.
  const auto* constructor = dyn_cast<CXXConstructorDecl>(parameter->getDeclContext());
  const bool outlivesGuard = constructor && isa_and_nonnull<CXXTryStmt>(constructor->getBody());
  return facts.dependent || outlivesGuard || !allowsGuards(functionOf(parameter))
             ? Storage::Shadowed
             : Storage::Guarded;
}

Use Variables::initialiserUse(const VarDecl* variable) const {
  if (variable->isConstexpr())
    return Use::Value;
  return storageOf(variable) == Storage::Guarded
             ? Use::Retained
             : initialisingUse(ownershipOf(model_.unit, variable));
}

bool Variables::isInStatementHead(const VarDecl* variable) const {
  return variable->isLocalVarDecl() && !factsOf(variable).followedByStatements;
}

bool Variables::isDependent(const VarDecl* variable) const { return factsOf(variable).dependent; }

bool Variables::holdsOwnArgument(const VarDecl* variable) const {
  return factsOf(variable).holdsArgument;
}

bool Variables::isInOwnInitialiser(const VarDecl* variable) const {
  return factsOf(variable).inOwnInitialiser;
}

bool Variables::mayDeduceWeakly(const ParmVarDecl* parameter) const {
  const ParmVarDecl* pattern = patternOf(parameter);
  return hasElementsThatAreNotStrong_ && isManagedPointer(parameter->getType()) &&
         isLambdaCallOperator(parameter->getDeclContext()) &&
         pattern->getType()->isTemplateTypeParmType() &&
         ownershipOf(model_.unit, parameter) == Ownership::Strong;
}

bool Variables::isReceived(const ParmVarDecl* parameter) const {
  const Facts facts = factsOf(parameter);
  return facts.isClass && facts.isPassedOn;
}

bool Variables::isOverwrittenInBody(const ParmVarDecl* parameter) const {
  return factsOf(parameter).overwrittenInBody &&
         ownershipOf(model_.unit, parameter) == Ownership::Strong;
}

bool Variables::mayLetGoOfArgument(const ParmVarDecl* parameter) const {
  const ParmVarDecl* defined = inDefinition(parameter);
  return !defined || !model_.unit.inDialect(defined->getLocation()) ||
         factsOf(defined).overwrittenOutsideBody;
}

bool Variables::mayChange(const VarDecl* variable) const {
  return factsOf(variable).assigned || mayChangeDuring(variable, nullptr);
}

bool Variables::mayChangeDuring(const VarDecl* variable, const Expr* fullExpression) const {
  const Facts facts = factsOf(variable);
  return !variable->hasLocalStorage() || isShared(variable) || facts.usedAsSlot ||
         facts.assignedOutOfLine || assignments_.contains({variable, fullExpression});
}

bool Variables::mayBeStoredToDuring(const VarDecl* variable, const Expr* fullExpression) const {
  const Facts facts = factsOf(variable);
  return !variable->hasLocalStorage() || variable->getType()->isReferenceType() ||
         facts.hasWritableAlias || facts.assignedOutOfLine ||
         assignments_.contains({variable, fullExpression});
}

bool Variables::mayChangeBeforeEndOf(const VarDecl* variable, const Expr* fullExpression) const {
  const Facts facts = factsOf(variable);
  const auto* last = dyn_cast<BinaryOperator>(fullExpression->IgnoreImplicit());
  const unsigned harmless = last && variableOf(last) == variable ? 1 : 0;
  return !variable->hasLocalStorage() || isShared(variable) || facts.isAliased ||
         facts.assignedOutOfLine || assignments_.lookup({variable, fullExpression}) > harmless;
}

bool copiesDifferentlyIfConst(QualType type) {
  const CXXRecordDecl* record = type->getAsCXXRecordDecl();
  return record && record->hasDefinition() && !isStandard(record) &&
         llvm::any_of(record->decls(), [](const Decl* member) {
           const auto* constructor = dyn_cast_or_null<CXXConstructorDecl>(member->getAsFunction());
           unsigned qualifiers = Qualifiers::Const;
           return constructor && (constructor->isTemplated() ||
                                  (constructor->isCopyConstructor(qualifiers) && qualifiers == 0));
         });
}

bool isShared(const VarDecl* variable) {
  const QualType type = variable->getType();
  return variable->hasAttr<BlocksAttr>() && !type->isArrayType() && !type->isReferenceType() &&
         !isa<DecompositionDecl>(variable) &&
         !(type.isConstQualified() && type->isArithmeticType());
}

} // namespace arc_rewrite
