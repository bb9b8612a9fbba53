#include "plan/Demands.h"

#include "model/Managed.h"
#include "plan/LateMoves.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

Use resultUse(Passing passing) {
  switch (passing) {
  case Passing::Unowned:
    return Use::Returned;
  case Passing::Owned:
    return Use::ReturnedOwned;
  case Passing::Held:
    return Use::Owner;
  }
  llvm_unreachable("unknown convention");
}

} // namespace

void DemandVisitor::expect(const Expr* expression, Demand demand) {
  if (!expression || expression->getType().isNull())
    return;
  // A managed pointer that becomes a pointer to a plain base class is still wanted in the same way.
  while (!isManagedPointer(expression->getType())) {
    const auto* cast = dyn_cast<ImplicitCastExpr>(expression);
    if (!cast || !llvm::is_contained({CK_DerivedToBase, CK_UncheckedDerivedToBase, CK_NoOp},
                                     cast->getCastKind()))
      return;
    expression = cast->getSubExpr();
    demand.use = std::min(demand.use, Use::Argument);
    if (demand.role == Demand::Role::Initialiser)
      demand = {};
  }
  demands_.try_emplace(expression, demand);
}

std::optional<Demand> DemandVisitor::take(const Expr* expression) {
  const auto found = demands_.find(expression);
  if (found == demands_.end())
    return std::nullopt;
  const Demand demand = found->second;
  demands_.erase(found);
  return demand;
}

void DemandVisitor::expectInitialiser(const Expr* value, Ownership ownership) {
  if (!value || value->getType().isNull() || value->isGLValue())
    return;
  if (value->getType()->isArrayType())
    elementOwnership_[value->IgnoreImplicit()] = ownership;
  else if (isManagedPointer(value->getType()))
    expect(value, {.use = initialisingUse(ownership)});
}

bool DemandVisitor::VisitVarDecl(VarDecl* variable) {
  if (variable->isCXXForRangeDecl())
    return true;
  if (const auto* parameter = dyn_cast<ParmVarDecl>(variable)) {
    if (parameter->hasDefaultArg() && !parameter->hasUnparsedDefaultArg() &&
        !parameter->hasUninstantiatedDefaultArg())
      expectArgument({}, {parameter->getInit(), parameter, parameter->getType()}, {});
  } else if (isManagedPointer(variable->getType())) {
    expect(variable->getInit(), {.role = Demand::Role::Initialiser, .variable = variable});
  } else if (!underlyingManagedPointer(variable->getType()).isNull()) {
    expectInitialiser(variable->getInit(), ownershipOf(unit(), variable));
  }
  return true;
}

bool DemandVisitor::VisitFieldDecl(FieldDecl* field) {
  if (field->hasInClassInitializer())
    expectInitialiser(field->getInClassInitializer(), ownershipOf(unit(), field));
  return true;
}

bool DemandVisitor::TraverseConstructorInitializer(CXXCtorInitializer* initialiser) {
  if (initialiser->isWritten() && initialiser->isAnyMemberInitializer())
    expectInitialiser(initialiser->getInit(), ownershipOf(unit(), initialiser->getAnyMember()));
  return DialectVisitor::TraverseConstructorInitializer(initialiser);
}

bool DemandVisitor::VisitStmt(Stmt* statement) {
  if (!isa<Expr, DeclStmt, ReturnStmt, CoreturnStmt, AsmStmt>(statement))
    for (const Stmt* child : statement->children())
      expect(dyn_cast_or_null<Expr>(child), {.use = Use::Discarded});
  return true;
}

bool DemandVisitor::VisitReturnStmt(ReturnStmt* statement) {
  const Expr* value = statement->getRetValue();
  if (!value || value->isGLValue() || !isManagedPointer(value->getType()))
    return true;
  expect(value, {.use = resultUse(model_.conventions.result(function()))});
  return true;
}

bool DemandVisitor::VisitStmtExpr(StmtExpr* expression) {
  if (isManagedPointer(expression->getType()))
    expect(cast<ValueStmt>(expression->getSubStmt()->body_back())->getExprStmt(),
           {.use = Use::Owner});
  return true;
}

bool DemandVisitor::VisitCXXNewExpr(CXXNewExpr* made) {
  for (const Expr* argument : made->placement_arguments())
    expect(argument, {.use = Use::Argument});
  if (!underlyingManagedPointer(made->getAllocatedType()).isNull())
    expectInitialiser(made->getInitializer(),
                      ownershipOf(unit(), made->getAllocatedTypeSourceInfo()->getTypeLoc()));
  return true;
}

bool DemandVisitor::VisitInitListExpr(InitListExpr* list) {
  expectElements(list, list->inits(), list->getInitializedFieldInUnion());
  return true;
}

bool DemandVisitor::VisitCXXParenListInitExpr(CXXParenListInitExpr* list) {
  expectElements(list, list->getInitExprs(), list->getInitializedFieldInUnion());
  return true;
}

void DemandVisitor::expectElements(const Expr* list, ArrayRef<Expr*> elements,
                                   const FieldDecl* unionMember) {
  if (list->getType()->isArrayType()) {
    const auto known = elementOwnership_.find(list);
    const Ownership ownership =
        known == elementOwnership_.end() ? ownershipOf(list->getType()) : known->second;
    for (const Expr* element : elements)
      expectInitialiser(element, ownership);
    return;
  }
  const CXXRecordDecl* record = list->getType()->getAsCXXRecordDecl();
  if (!record || !record->hasDefinition() || elements.size() < record->getNumBases())
    return;
  elements = elements.drop_front(record->getNumBases());
  for (const FieldDecl* field : record->fields())
    if (!elements.empty() && !field->isUnnamedBitField() && (!unionMember || field == unionMember))
      expectInitialiser(elements.consume_front(), ownershipOf(unit(), field));
}

bool DemandVisitor::VisitMemberExpr(MemberExpr* member) {
  if (member->isArrow())
    expect(member->getBase(),
           {.use = Use::Operand, .followed = member->getMemberDecl()->isCXXInstanceMember()});
  return true;
}

/// An owning type's own `*` is a call, which `co_await` and `typeid` do not treat like the
/// built-in.
bool DemandVisitor::VisitUnaryOperator(UnaryOperator* operation) {
  if (operation->getOpcode() == UO_Deref)
    expect(operation->getSubExpr(),
           {.use = Use::Value, .followed = true, .referenceMayLast = true});
  return true;
}

bool DemandVisitor::VisitBinaryOperator(BinaryOperator* operation) {
  if (operation->getOpcode() == BO_Assign) {
    expectAssignment(operation);
  } else if (operation->isCommaOp()) {
    expect(operation->getLHS(), {.use = Use::Discarded});
  } else if (operation->getOpcode() == BO_PtrMemI) {
    expect(operation->getLHS(), {.use = Use::Value, .followed = true});
  } else if (operation->isEqualityOp() && isManagedPointer(operation->getLHS()->getType())) {
    expect(operation->getLHS(), {.use = Use::Operand});
    expect(operation->getRHS(), {.use = Use::Operand});
  }
  return true;
}

void DemandVisitor::expectAssignment(const BinaryOperator* assignment) {
  const Expr* slot = assignment->getLHS();
  if (!isManagedPointer(slot->getType()))
    return;
  // Only a store that names a plain variable can be spelled as a call on it.
  const bool isNamed = !isa<BinaryOperator>(slot->IgnoreParens());
  expect(slot, {.use = Use::Slot, .role = isNamed ? Demand::Role::Assigned : Demand::Role::None});
  const Ownership ownership = ownershipOf(unit(), slot);
  if (ownership == Ownership::Autoreleasing || ownership == Ownership::Unretained)
    expect(assignment->getRHS(), {.use = initialisingUse(ownership)});
  else if (moveThatWaitsForStore(unit(), assignment))
    expect(assignment->getRHS(), {.use = Use::Slot, .role = Demand::Role::MovedAtStore});
  else // The slot is found after the value, and finding it could clear the value's own slot.
    expect(
        assignment->getRHS(),
        {.use = slot->HasSideEffects(unit().context) ? Use::Argument : Use::Stored,
         .role = ownership == Ownership::Weak ? Demand::Role::StoredWeakly : Demand::Role::None});
}

bool DemandVisitor::VisitCastExpr(CastExpr* cast) {
  const Expr* operand = cast->getSubExpr();
  // A bridge's conversion to void* is an implicit cast under it.
  if (const auto* implied = dyn_cast<ImplicitCastExpr>(operand);
      implied && implied->isPartOfExplicitCast() && implied->getType()->isVoidPointerType())
    operand = implied->getSubExpr();
  if (!isManagedPointer(operand->getType()))
    return true;
  if (isa<BuiltinBitCastExpr>(cast))
    expect(operand, {.use = Use::Value});
  else if (cast->getCastKind() == CK_ToVoid)
    expect(operand, {.use = Use::Discarded});
  else if (cast->getCastKind() == CK_PointerToBoolean)
    expect(operand, {.use = Use::Operand});
  else if (bridgeOf(unit().tokens, cast) == Keyword::BridgeRetained)
    expect(operand, {.use = Use::Retained});
  else if (isa<ExplicitCastExpr>(cast) && operand->getType()->isBlockPointerType() &&
           cast->getType()->isPointerType() && isManagedPointer(cast->getType()))
    expect(operand, {.use = Use::HeapBlock});
  return true;
}

bool DemandVisitor::VisitCXXTypeidExpr(CXXTypeidExpr* query) {
  if (query->isTypeOperand())
    return true;
  expect(query->getExprOperand(), {.use = Use::Owner});
  expect(operandOf(query->getExprOperand(), UO_Deref), {.use = Use::Value, .followed = true});
  return true;
}

} // namespace arc_rewrite
