// Pairs each value with the type and ownership of its destination.
#include "check/FlowRule.h"

#include "model/Managed.h"

#include <clang/AST/ASTContext.h>

using namespace clang;

namespace arc_rewrite {

bool FlowRule::VisitVarDecl(VarDecl* variable) {
  const auto kind = isa<ParmVarDecl>(variable) ? Flow::Kind::Argument : Flow::Kind::Initialisation;
  offerTo(variable, variable->getInit(), kind);
  return true;
}

bool FlowRule::VisitFieldDecl(FieldDecl* field) {
  offerTo(field, field->getInClassInitializer());
  return true;
}

bool FlowRule::VisitCXXConstructorDecl(CXXConstructorDecl* constructor) {
  for (const CXXCtorInitializer* initialiser : constructor->inits())
    if (initialiser->isWritten() && initialiser->isAnyMemberInitializer())
      offerTo(initialiser->getAnyMember(), initialiser->getInit());
  return true;
}

bool FlowRule::VisitCXXNewExpr(CXXNewExpr* made) {
  offerAs(made->getAllocatedTypeSourceInfo(), made->getInitializer(), Flow::Kind::Initialisation);
  return true;
}

bool FlowRule::VisitInitListExpr(InitListExpr* list) {
  if (const FieldDecl* member = list->getInitializedFieldInUnion(); member && list->getNumInits())
    offerTo(member, list->getInit(0));
  else if (!list->getType().isNull() && !list->isTransparent())
    offerFields(list->getType(), list->inits());
  return true;
}

bool FlowRule::VisitCXXParenListInitExpr(CXXParenListInitExpr* list) {
  offerFields(list->getType(), list->getInitExprs());
  return true;
}

bool FlowRule::VisitBinaryOperator(BinaryOperator* operation) {
  const Expr* left = operation->getLHS();
  if (operation->getOpcode() == BO_Assign && !operation->isTypeDependent())
    offer({Flow::Kind::Assignment, operation->getRHS(), left->getType(), ownershipOf(unit(), left),
           nullptr, left});
  return true;
}

bool FlowRule::VisitCallExpr(CallExpr* call) {
  offerArguments(call);
  return true;
}

bool FlowRule::VisitCXXConstructExpr(CXXConstructExpr* construction) {
  offerArguments(construction);
  return true;
}

bool FlowRule::VisitReturnStmt(ReturnStmt* statement) {
  if (const auto* named = dyn_cast_or_null<FunctionDecl>(function()))
    offer({Flow::Kind::Result, statement->getRetValue(), named->getReturnType(),
           ownershipOf(unit(), named), named});
  const auto* block = dyn_cast_or_null<BlockDecl>(function());
  if (block && !block->blockMissingReturnType()) {
    const TypeLoc written = block->getSignatureAsWritten()->getTypeLoc();
    const auto signature = written.getAsAdjusted<FunctionTypeLoc>();
    const TypeLoc result = signature ? signature.getReturnLoc() : written;
    offer({Flow::Kind::Result, statement->getRetValue(), result.getType(),
           ownershipOf(unit(), result)});
  }
  return true;
}

bool FlowRule::VisitExplicitCastExpr(ExplicitCastExpr* cast) {
  offerAs(cast->getTypeInfoAsWritten(), cast->getSubExpr(), Flow::Kind::Cast);
  return true;
}

void FlowRule::offer(Flow flow) {
  if (!flow.value || flow.type.isNull() || flow.type->isDependentType() ||
      flow.value->isTypeDependent() || isa<CXXDefaultArgExpr, CXXDefaultInitExpr>(flow.value))
    return;
  const auto* list = dyn_cast<InitListExpr>(flow.value->IgnoreImplicit());
  if (!list || list->getType()->isRecordType()) {
    checkFlow(flow);
    return;
  }
  if (list->getType()->isArrayType() && !list->isTransparent())
    flow.type = layerBelow(list->getType());
  for (const Expr* element : list->inits()) {
    flow.value = element;
    offer(flow);
  }
}

void FlowRule::offerTo(const ValueDecl* destination, const Expr* value, Flow::Kind kind) {
  const QualType type = destination->getType();
  const bool hasSlot = value && !underlyingManagedPointer(type).isNull();
  offer({kind, value, type, hasSlot ? ownershipOf(unit(), destination) : Ownership::Strong,
         destination});
}

void FlowRule::offerAs(const TypeSourceInfo* written, const Expr* value, Flow::Kind kind) {
  offer({kind, value, written->getType(), ownershipOf(unit(), written->getTypeLoc())});
}

void FlowRule::offerFields(QualType aggregate, ArrayRef<Expr*> values) {
  const CXXRecordDecl* record = aggregate->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition() || values.size() < record->getNumBases())
    return;
  values = values.drop_front(record->getNumBases());
  for (const FieldDecl* field : record->fields())
    if (!field->isUnnamedBitField() && !values.empty())
      offerTo(field, values.consume_front());
}

void FlowRule::offerArguments(const Expr* expression) {
  const std::optional<Call> call = Call::of(expression);
  if (!call)
    return;
  for (const Call::Argument& argument : call->arguments)
    if (argument.parameter)
      offerTo(argument.parameter, argument.value, Flow::Kind::Argument);
    else if (!argument.type.isNull())
      offer(
          {Flow::Kind::Argument, argument.value, argument.type, parameterOwnership(argument.type)});
}

} // namespace arc_rewrite
