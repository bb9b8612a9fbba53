// Climbs through the nodes that only pass a value on, to the one that does something with it.
#include "explain/Purpose.h"

#include "explain/Wording.h"
#include "model/Conventions.h"
#include "model/Keeping.h"
#include "model/Library.h"
#include "model/Managed.h"

#include <clang/AST/StmtCXX.h>

using namespace clang;

namespace arc_rewrite {
namespace {

bool passesOn(const Stmt* parent, const Stmt* child) {
  if (const auto* choice = dyn_cast<AbstractConditionalOperator>(parent))
    return child != choice->getCond();
  if (const auto* list = dyn_cast<InitListExpr>(parent))
    return !list->getType()->isRecordType() || isStandard(list->getType()->getAsCXXRecordDecl());
  if (const auto* member = dyn_cast<MemberExpr>(parent))
    return !isa<FieldDecl>(member->getMemberDecl()) || member->getType()->isRecordType();
  if (const auto* conversion = dyn_cast<CastExpr>(parent))
    return conversion->getCastKind() != CK_PointerToBoolean;
  if (const auto* unary = dyn_cast<UnaryOperator>(parent))
    return unary->getOpcode() == UO_Deref;
  if (const auto* call = dyn_cast<CallExpr>(parent))
    return passesSlotOn(call->getDirectCallee());
  return isa<ParenExpr, FullExpr, MaterializeTemporaryExpr, CXXBindTemporaryExpr,
             CXXStdInitializerListExpr>(parent);
}

const FieldDecl* fieldSetBy(const InitListExpr* list, const Stmt* element) {
  const CXXRecordDecl* record = list->getType()->getAsCXXRecordDecl();
  if (const InitListExpr* semantic = list->getSemanticForm())
    list = semantic;
  if (!record || list->getNumInits() < record->getNumBases())
    return nullptr;
  for (const auto [field, value] :
       llvm::zip(record->fields(), list->inits().drop_front(record->getNumBases())))
    if (value == element)
      return field;
  return nullptr;
}

class PurposeFinder {
public:
  PurposeFinder(const Model& model, const Outline& outline)
      : model_(model), unit_(model.unit), outline_(outline) {}

  Purpose run(const Stmt* child) {
    const Stmt* parent = outline_.parentOf(child);
    while (parent && !outline_.initialisedBy(child) && climbs(parent, child))
      child = std::exchange(parent, outline_.parentOf(parent));
    Purpose purpose = decide(parent, child);
    purpose.keptAs = keptAs_;
    return purpose;
  }

private:
  bool climbs(const Stmt* parent, const Stmt* child) {
    if (isa<CXXStdInitializerListExpr>(parent))
      keepAs(Ownership::Strong);
    if (passesOn(parent, child))
      return true;
    const auto* expression = dyn_cast<Expr>(parent);
    const std::optional<Call> call = expression ? Call::of(expression) : std::nullopt;
    if (!call || !wrapsArguments(call->callee))
      return false;
    keepAsParameterSays(*call, child);
    return true;
  }

  /// The innermost wrapper decides.
  void keepAs(Ownership ownership) { keptAs_ = keptAs_.value_or(ownership); }

  void keepAsParameterSays(const Call& call, const Stmt* value) {
    for (const Call::Argument& argument : call.arguments)
      if (argument.value == value && !argument.type.isNull())
        keepAs(isForwarding(argument.parameter) ? Ownership::Strong : ownershipOf(argument.type));
  }

  Purpose decide(const Stmt* parent, const Stmt* child) {
    const ValueDecl* slot = outline_.initialisedBy(child);
    if (const auto* list = dyn_cast_or_null<InitListExpr>(parent); list && !slot)
      slot = fieldSetBy(list, child);
    if (slot && slot->getIdentifier() && !slot->isImplicit())
      return {Purpose::Kind::Stored, describeSlot(unit_, slot)};
    if (isa_and_nonnull<ReturnStmt, CoreturnStmt>(parent))
      return {Purpose::Kind::Returned};
    if (const auto* member = dyn_cast_or_null<MemberExpr>(parent))
      return {Purpose::Kind::Followed, asCode(member->getMemberDecl())};
    if (const auto* store = dyn_cast_or_null<BinaryOperator>(parent);
        store && store->getOpcode() == BO_Assign && child == store->getRHS() &&
        isManagedPointer(store->getType()))
      return {Purpose::Kind::Stored, describeSlot(unit_, store->getLHS())};
    const auto* expression = dyn_cast_or_null<Expr>(parent);
    const std::optional<Call> call = expression ? Call::of(expression) : std::nullopt;
    return call ? decideInCall(expression, *call, child) : Purpose{};
  }

  Purpose decideInCall(const Expr* expression, const Call& call, const Stmt* child) {
    const auto* written = dyn_cast<CallExpr>(expression);
    const std::string name =
        call.callee ? asCode(call.callee) : asCode(unit_, cast<CallExpr>(expression)->getCallee());
    if (written && !call.receiver && child == written->getCallee())
      return {Purpose::Kind::Called};
    const auto* argument = llvm::find_if(
        call.arguments, [&](const Call::Argument& each) { return each.value == child; });
    if (argument == call.arguments.end())
      return {Purpose::Kind::Receiver, name};
    if (call.receiver && isStandard(call.callee) &&
        (insertsElement(call.callee) || call.callee->getOverloadedOperator() == OO_Equal)) {
      keepAsParameterSays(call, child);
      return {Purpose::Kind::Stored, asCode(unit_, call.receiver)};
    }
    if (argument->parameter && unit_.inDialect(argument->parameter->getLocation()) &&
        model_.conventions.parameter(argument->parameter) == Passing::Held &&
        isManagedPointer(argument->type))
      keepAs(Ownership::Strong);
    const bool isOperator = call.receiver && call.callee && call.callee->isOverloadedOperator();
    return {Purpose::Kind::Passed, isOperator ? asCode(unit_, call.receiver) : name};
  }

  const Model& model_;
  const Unit& unit_;
  const Outline& outline_;
  std::optional<Ownership> keptAs_;
};

} // namespace

Purpose purposeOf(const Model& model, const Outline& outline, const Expr* value) {
  return PurposeFinder(model, outline).run(value);
}

} // namespace arc_rewrite
