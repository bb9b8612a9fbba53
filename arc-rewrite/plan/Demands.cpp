#include "plan/Demands.h"

#include "model/Library.h"
#include "model/Managed.h"
#include "plan/CallForms.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

const Expr* operandOf(const Expr* expression, UnaryOperatorKind kind) {
  const auto* unary = dyn_cast<UnaryOperator>(expression->IgnoreParenImpCasts());
  return unary && unary->getOpcode() == kind ? unary->getSubExpr() : nullptr;
}

/// The pointer through which an lvalue such as `node->pair.first` is reached, or null.
const Expr* pointerToOwner(const Expr* lvalue) {
  while (const auto* member = dyn_cast_or_null<MemberExpr>(lvalue->IgnoreParenImpCasts())) {
    if (member->isArrow())
      return member->getBase();
    lvalue = member->getBase();
  }
  return operandOf(lvalue, UO_Deref);
}

bool mayRunUserCode(const FunctionDecl* method) {
  return !isStandard(method) || method->getOverloadedOperator() == OO_Call;
}

/// Whether the parameter is a `const T&`, and no other one ties T to the slots of a container.
bool deducesFromValuesAlone(const Call& call, const Call::Argument& argument) {
  const auto isValue = [](const ParmVarDecl* parameter) {
    const QualType type = parameter->getType().getNonPackExpansionType();
    return type.getNonReferenceType()->isTemplateTypeParmType() &&
           (!type->isReferenceType() || type->getPointeeType().isConstQualified());
  };
  return argument.parameter && call.callee &&
         (call.callee->getPrimaryTemplate() || isa<CXXConstructorDecl>(call.callee)) &&
         isValue(patternOf(argument.parameter)) &&
         llvm::all_of(patternOf(call.callee)->parameters(), [&](const ParmVarDecl* each) {
           return !each->getType()->isDependentType() || isValue(each);
         });
}

/// Whether the callee could only read through the parameter, or would deduce its type.
bool mayCopyFrom(const Call::Argument& argument) {
  return argument.type->getPointeeType().isConstQualified() ||
         (argument.parameter && patternOf(argument.parameter)
                                    ->getType()
                                    .getNonPackExpansionType()
                                    ->isRValueReferenceType());
}

} // namespace

Keyword bridgeOf(const Unit& unit, const Expr* cast) {
  const auto* written = dyn_cast<CastExpr>(cast);
  const auto bridge = written ? findBridge(unit.tokens, written) : std::nullopt;
  return bridge ? unit.tokens[*bridge].keyword : Keyword::None;
}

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
      expectArgument({}, {parameter->getInit(), parameter, parameter->getType()}, false);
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
  const Passing passing = model_.conventions.result(function());
  expect(value, {.use = passing == Passing::Held    ? Use::Owner
                        : passing == Passing::Owned ? Use::ReturnedOwned
                                                    : Use::Returned});
  return true;
}

bool DemandVisitor::VisitStmtExpr(StmtExpr* expression) {
  if (isManagedPointer(expression->getType()))
    expect(cast<ValueStmt>(expression->getSubStmt()->body_back())->getExprStmt(),
           {.use = Use::Owner});
  return true;
}

bool DemandVisitor::VisitCallExpr(CallExpr* call) {
  expectCall(call);
  return true;
}

bool DemandVisitor::VisitCXXConstructExpr(CXXConstructExpr* construction) {
  expectCall(construction);
  return true;
}

void DemandVisitor::expectCall(const Expr* expression) {
  const std::optional<Call> call = Call::of(expression);
  if (!call)
    return;
  const bool risksLeak = !argumentsThatRiskLeak(unit(), *call).empty();
  const bool isSkippable = skippableReceiver(unit(), expression) != nullptr;
  if (const auto* written = dyn_cast<CallExpr>(expression))
    expect(written->getCallee(), {.use = Use::Receiver, .followed = !isSkippable, .called = true});
  if (call->receiver) {
    const auto* written = dyn_cast<CXXMemberCallExpr>(expression);
    const bool viaMemberPointer = written && !written->getMethodDecl();
    const Use use = consumesThis(call->callee) ? Use::Consumed
                    : viaMemberPointer         ? Use::Argument
                                               : Use::Receiver;
    expectHeld(call->receiver, {.use = use, .followed = !isSkippable, .risksLeak = risksLeak});
    // A field is destroyed with its object, which its own member function could drop.
    if (call->receiver->getType()->isRecordType() && mayRunUserCode(call->callee))
      expect(pointerToOwner(call->receiver), {.use = Use::Receiver, .followed = true});
  }
  for (const Call::Argument& argument : call->arguments)
    expectArgument(*call, argument, risksLeak);
}

/// Takes a pointer, or an object that is reached through one.
void DemandVisitor::expectHeld(const Expr* object, Demand demand) {
  if (object->getType()->isRecordType()) {
    object = operandOf(object, UO_Deref);
    demand.use = std::max(demand.use, Use::Argument);
  }
  expect(object, demand);
}

void DemandVisitor::expectArgument(const Call& call, const Call::Argument& argument,
                                   bool risksLeak) {
  const Expr* value = argument.value;
  if (!value || value->getType().isNull())
    return;
  if (isWrittenBack(unit(), call, argument)) {
    if (const Expr* slot = operandOf(value, UO_AddrOf))
      expect(pointerToOwner(slot), {.use = Use::Receiver, .followed = true});
  } else if (value->getType()->isRecordType()) {
    expectHeld(value, {.use = Use::Receiver, .followed = true});
  } else if (onlyInspectsPointer(call.callee)) {
    expect(value, {.use = Use::Value});
  } else if (argument.type.isNull()) {
    // An unretained pointer may be printed after its object has died.
    const bool isUnretained =
        ownershipOf(unit(), value->IgnoreParenImpCasts()) == Ownership::Unretained;
    expect(value, {.use = isUnretained ? Use::Value : Use::Argument});
  } else if (isLent(call, argument)) {
    expect(value, {.use = Use::Argument});
  } else if (argument.type->isReferenceType()) {
    if (isManagedPointer(value->getType()))
      expect(value, demandOfReference(call, argument));
  } else if (argument.parameter && isManagedPointer(argument.type) &&
             ownershipOf(unit(), argument.parameter) == Ownership::Unretained) {
    expect(value, {.use = Use::Value});
  } else {
    const Passing passing = model_.conventions.parameter(argument.parameter);
    expect(value, {.use = passing == Passing::Held    ? Use::HeldArgument
                          : passing == Passing::Owned ? Use::Consumed
                                                      : Use::Argument,
                   .risksLeak = risksLeak});
  }
}

Demand DemandVisitor::demandOfReference(const Call& call, const Call::Argument& argument) const {
  // Where `T* const&` is not rewritten, it binds to a plain pointer.
  if (argument.parameter && !unit().inDialect(argument.parameter->getLocation())) {
    const QualType referee = patternOf(argument.parameter)->getType()->getPointeeType();
    if (!referee.isNull() && referee->isPointerType() && referee.isConstQualified())
      return {.use = Use::Argument};
  }
  if (isa<MaterializeTemporaryExpr>(argument.value->IgnoreParenImpCasts()) ||
      isa<MaterializeTemporaryExpr>(argument.value))
    return {.use = Use::HeldArgument};
  if (passesSlotOn(call.callee))
    return {.use = Use::Slot, .role = Demand::Role::Moved};
  if (!mayCopyFrom(argument))
    return {.use = Use::Slot};

  const Ownership ownership = ownershipOf(unit(), argument.value);
  if (ownership == Ownership::Strong)
    return {.use = Use::Slot,
            .role = onlyCopiesArguments(call.callee) ? Demand::Role::Copied : Demand::Role::None};
  // A copy whose type the library deduces is strong, whatever it was copied from.
  const bool libraryDeduces = call.callee && call.callee->getPrimaryTemplate() &&
                              !unit().inDialect(call.callee->getLocation());
  return {.use = libraryDeduces || deducesFromValuesAlone(call, argument) ||
                         ownership == Ownership::Autoreleasing
                     ? Use::HeldArgument
                     : Use::Slot};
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
    expect(operation->getSubExpr(), {.use = Use::Value, .followed = true});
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
  else // The slot is found after the value, and finding it could clear the value's own slot.
    expect(assignment->getRHS(),
           {.use = slot->HasSideEffects(unit().context) ? Use::Argument : Use::Stored});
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
  else if (bridgeOf(unit(), cast) == Keyword::BridgeRetained)
    expect(operand, {.use = Use::Retained});
  else if (isa<ExplicitCastExpr>(cast) && operand->getType()->isBlockPointerType() &&
           cast->getType()->isPointerType() && isManagedPointer(cast->getType()))
    expect(operand, {.use = Use::HeapBlock});
  return true;
}

bool DemandVisitor::VisitCXXTypeidExpr(CXXTypeidExpr* query) {
  if (!query->isTypeOperand())
    expect(query->getExprOperand(), {.use = Use::Owner});
  return true;
}

} // namespace arc_rewrite
