// Pairs each value with the type and ownership of its destination.
#include "check/PlacementRule.h"

#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/ASTContext.h>

using namespace clang;

namespace arc_rewrite {
namespace {

/// A library's convention says what happens to a slot of any ownership, and one owned out-parameter
/// can be passed on as another.
bool takesAnySlot(const Unit& unit, const Call& call, const Call::Argument& argument) {
  if (argument.role == Role::Unstated || !pointsToForeignSlot(argument.type))
    return false;
  const auto* passedOn =
      dyn_cast_or_null<ParmVarDecl>(variableOf(argument.value->IgnoreImpCasts()));
  return !call.callee || isFromLibrary(unit, call.callee) ||
         (isOwnedOut(argument.role) && passedOn && isOwnedOut(roleOf(passedOn)));
}

} // namespace

bool PlacementRule::VisitVarDecl(VarDecl* variable) {
  const auto kind =
      isa<ParmVarDecl>(variable) ? Placement::Kind::Argument : Placement::Kind::Initialisation;
  offerTo(variable, variable->getInit(), kind);
  return true;
}

bool PlacementRule::VisitFieldDecl(FieldDecl* field) {
  offerTo(field, field->getInClassInitializer());
  return true;
}

bool PlacementRule::VisitCXXConstructorDecl(CXXConstructorDecl* constructor) {
  for (const CXXCtorInitializer* initialiser : constructor->inits())
    if (initialiser->isWritten() && initialiser->isAnyMemberInitializer())
      offerTo(initialiser->getAnyMember(), initialiser->getInit());
  return true;
}

bool PlacementRule::VisitCXXNewExpr(CXXNewExpr* made) {
  offerAs(made->getAllocatedTypeSourceInfo(), made->getInitializer(),
          Placement::Kind::Initialisation);
  return true;
}

bool PlacementRule::VisitInitListExpr(InitListExpr* list) {
  if (const FieldDecl* member = list->getInitializedFieldInUnion(); member && list->getNumInits())
    offerTo(member, list->getInit(0));
  else if (!list->getType().isNull() && !list->isTransparent())
    offerFields(list->getType(), list->inits());
  return true;
}

bool PlacementRule::VisitCXXParenListInitExpr(CXXParenListInitExpr* list) {
  offerFields(list->getType(), list->getInitExprs());
  return true;
}

bool PlacementRule::VisitBinaryOperator(BinaryOperator* operation) {
  const Expr* left = operation->getLHS();
  if (operation->getOpcode() == BO_Assign && !operation->isTypeDependent())
    offer({Placement::Kind::Assignment, operation->getRHS(), left->getType(),
           ownershipOf(unit(), left), nullptr, left});
  return true;
}

bool PlacementRule::VisitCallExpr(CallExpr* call) {
  offerArguments(call);
  return true;
}

bool PlacementRule::VisitCXXConstructExpr(CXXConstructExpr* construction) {
  offerArguments(construction);
  return true;
}

bool PlacementRule::VisitReturnStmt(ReturnStmt* statement) {
  if (const auto* named = dyn_cast_or_null<FunctionDecl>(function()))
    offer({Placement::Kind::Result, statement->getRetValue(), named->getReturnType(),
           ownershipOf(unit(), named), named});
  const auto* block = dyn_cast_or_null<BlockDecl>(function());
  // An instantiation has no written signature.
  if (block && !block->blockMissingReturnType() && block->getSignatureAsWritten()) {
    const TypeLoc written = block->getSignatureAsWritten()->getTypeLoc();
    const auto signature = written.getAsAdjusted<FunctionTypeLoc>();
    const TypeLoc result = signature ? signature.getReturnLoc() : written;
    offer({Placement::Kind::Result, statement->getRetValue(), result.getType(),
           ownershipOf(unit(), result)});
  }
  return true;
}

bool PlacementRule::VisitExplicitCastExpr(ExplicitCastExpr* cast) {
  offerAs(cast->getTypeInfoAsWritten(), cast->getSubExpr(), Placement::Kind::Cast);
  return true;
}

void PlacementRule::offer(Placement placement) {
  if (!placement.value || placement.type.isNull() || placement.type->isDependentType() ||
      placement.value->isTypeDependent() ||
      isa<CXXDefaultArgExpr, CXXDefaultInitExpr>(placement.value))
    return;
  const auto* list = dyn_cast<InitListExpr>(placement.value->IgnoreImplicit());
  if (!list || list->getType()->isRecordType()) {
    checkPlacement(placement);
    return;
  }
  if (list->getType()->isArrayType() && !list->isTransparent())
    placement.type = layerBelow(list->getType());
  for (const Expr* element : list->inits()) {
    placement.value = element;
    offer(placement);
  }
}

void PlacementRule::offerTo(const ValueDecl* destination, const Expr* value, Placement::Kind kind) {
  const QualType type = destination->getType();
  const bool hasSlot = value && !underlyingManagedPointer(type).isNull();
  offer({kind, value, type, hasSlot ? ownershipOf(unit(), destination) : Ownership::Strong,
         destination});
}

void PlacementRule::offerAs(const TypeSourceInfo* written, const Expr* value,
                            Placement::Kind kind) {
  offer({kind, value, written->getType(), ownershipOf(unit(), written->getTypeLoc())});
}

void PlacementRule::offerFields(QualType aggregate, ArrayRef<Expr*> values) {
  const CXXRecordDecl* record = aggregate->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition() || values.size() < record->getNumBases())
    return;
  values = values.drop_front(record->getNumBases());
  for (const FieldDecl* field : record->fields())
    if (!field->isUnnamedBitField() && !values.empty())
      offerTo(field, values.consume_front());
}

void PlacementRule::offerArguments(const Expr* expression) {
  const std::optional<Call> call = Call::of(expression);
  if (!call)
    return;
  for (const Call::Argument& argument : call->arguments) {
    if (takesAnySlot(unit(), *call, argument))
      continue;
    if (argument.parameter)
      offerTo(argument.parameter, argument.value, Placement::Kind::Argument);
    else if (!argument.type.isNull())
      offer({Placement::Kind::Argument, argument.value, argument.type,
             parameterOwnership(argument.type)});
  }
}

} // namespace arc_rewrite
