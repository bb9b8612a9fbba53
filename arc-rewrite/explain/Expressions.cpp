// Explains transfers, assignments, and the holding that calls need.
#include "explain/Counting.h"
#include "explain/Explainers.h"
#include "explain/Wording.h"
#include "model/DialectVisitor.h"
#include "model/Managed.h"
#include "plan/PlanBuilder.h"

using namespace clang;

namespace arc_rewrite {
namespace {

using Kind = Remark::Kind;
using Status = Remark::Status;

Passage passageOf(const Drafts& drafts, const Expr* value, TokenRange range) {
  const Unit& unit = drafts.unit();
  return {.range = range,
          .value = describeValue(unit, value, range),
          .purpose = purposeOf(drafts.plan().model, drafts.outline(), value),
          .temporaryEnds = drafts.endOfTemporaries(range),
          .isMoved = value->isXValue() && isa<CallExpr, CastExpr>(value) &&
                     ownershipOf(unit, value) == Ownership::Strong};
}

/// For a slot that is copied with no call in the output.
void addCopy(Drafts& drafts, const Passage& passage, Ownership ownership, bool onlyIfManaged) {
  const Kind strong = passage.isMoved ? Kind::Move : Kind::Retain;
  if (isCounted(ownership))
    drafts.add({.kind = ownership == Ownership::Weak ? Kind::WeakStore : strong,
                .status = Status::Implied,
                .subject = passage.range,
                .reason = describePassage(passage),
                .onlyIfManaged = onlyIfManaged});
}

void addTransfer(Drafts& drafts, const Operation& operation, const Transfer& transfer) {
  if (transfer.flows.empty())
    return;
  const Flow& flow = *transfer.flows.front();
  Passage passage = passageOf(drafts, flow.expression, operation.range);
  if (transfer.loop)
    passage.temporaryEnds = drafts.exits().from(*transfer.loop);
  explainTransfer(drafts, transfer, passage, operation.removedBecause);

  const std::optional<Ownership> keptAs = passage.purpose.keptAs;
  const bool isCopied = transfer.use == Use::Slot && flow.demand.role != Demand::Role::Moved;
  if (keptAs && (isCopied || (keptAs == Ownership::Weak && transfer.use == Use::HeldArgument)))
    addCopy(drafts, passage, *keptAs, transfer.generic);
}

/// The plan leaves these to the owning type, for the sake of a template's other instantiations.
void addUnplannedCopies(Drafts& drafts) {
  for (const Flow& flow : drafts.plan().flows.all) {
    if (!flow.instantiated || flow.inPattern || !flow.expression->isGLValue() || flow.demand.called)
      continue;
    const auto range = drafts.unit().tokens.rangeOf(writtenRange(flow.expression));
    if (!range || drafts.find<Transfer>(*range))
      continue;
    Passage passage = passageOf(drafts, flow.expression, *range);
    const VarDecl* variable = variableOf(flow.expression);
    passage.isMoved |=
        passage.purpose.kind == Purpose::Kind::Returned && variable && variable->hasLocalStorage();
    addCopy(drafts, passage, Ownership::Strong, /*onlyIfManaged=*/true);
  }
}

void addHold(Drafts& drafts, TokenRange range, const std::string& object, bool isConsumed) {
  drafts.add(
      {.kind = Kind::Retain,
       .subject = range,
       .reason = object + (isConsumed ? " is consumed by the call" : " must outlive the call")});
  if (!isConsumed)
    drafts.add({.kind = Kind::Release,
                .subject = range,
                .reason = "the temporary that holds " + object + " ends with the expression",
                .moments = drafts.endOfTemporaries(range)});
}

void addCalls(Drafts& drafts) {
  const Unit& unit = drafts.unit();
  drafts.forEach<HoldObject>([&](const Operation& operation, const HoldObject& hold) {
    addHold(drafts, operation.range, asCode(unit, operation.range), hold.consumed);
  });
  drafts.forEach<ImpliedCall>([&](const Operation& operation, ImpliedCall call) {
    if (call == ImpliedCall::HeldThis || call == ImpliedCall::ConsumingThis)
      addHold(drafts, operation.range, asCode("this"), call == ImpliedCall::ConsumingThis);
  });
  drafts.forEach<SkipIfNil>([&](const Operation& operation, const SkipIfNil& skip) {
    drafts.add({.kind = Kind::NilCheck,
                .subject = skip.receiver,
                .reason = "the call is skipped if " + asCode(unit, skip.receiver) + " is nil",
                .anchor = operation.range,
                .onlyIfManaged = skip.generic});
  });
  drafts.forEach<OutParameter>([&](const Operation& operation, const OutParameter&) {
    drafts.add({.kind = Kind::Store,
                .subject = operation.range,
                .reason = asCode(unit, operation.range) +
                          " is passed through a temporary, which is written back after the call",
                .moments = {{operation.range.first,
                             drafts.outline().endOfFullExpression(operation.range.last)}}});
  });
  drafts.forEach<AdaptCallable>([&](const Operation& operation, AdaptCallable) {
    drafts.add({.kind = Kind::Retain,
                .status = Status::Implied,
                .subject = operation.range,
                .reason = "the library calls " + asCode(unit, operation.range) +
                          " through an adapter, which holds its arguments and its result"});
  });
  drafts.forEach<Pledge>([&](const Operation& operation, const Pledge&) {
    drafts.add({.kind = Kind::Retain,
                .subject = operation.range,
                .reason = asCode(unit, operation.range) +
                          " is consumed if the call succeeds, and released again if it fails"});
  });
  drafts.forEach<EndSlot>([&](const Operation& operation, const EndSlot& end) {
    drafts.add({.kind = Kind::Release,
                .subject = operation.range,
                .reason = "the slot at " + asCode(unit, end.slot) + " is destroyed"});
  });
}

/// An assignment with no Store in the plan is the owning type's own.
class AssignmentExplainer : public DialectVisitor {
public:
  explicit AssignmentExplainer(Drafts& drafts) : DialectVisitor(drafts.unit()), drafts_(drafts) {}

  bool VisitBinaryOperator(BinaryOperator* assignment) override {
    const Expr* slot = assignment->getLHS();
    if (assignment->getOpcode() != BO_Assign || !isManagedPointer(slot->getType()))
      return true;
    const Ownership ownership = ownershipOf(unit(), slot);
    const auto range = unit().tokens.rangeOf(assignment->getSourceRange());
    if (!range || !isCounted(ownership))
      return true;
    const Operation* planned = drafts_.find<Store>(*range);
    if (inPattern() && !planned)
      return true;
    drafts_.add({.kind = ownership == Ownership::Weak ? Kind::WeakStore : Kind::Store,
                 .status = planned ? Status::Inserted : Status::Implied,
                 .subject = *range,
                 .reason = reasonFor(assignment, ownership),
                 .removedBecause = planned ? planned->removedBecause : nullptr});
    return true;
  }

private:
  [[nodiscard]] std::string reasonFor(const BinaryOperator* assignment, Ownership ownership) const {
    const std::string slot = describeSlot(unit(), assignment->getLHS());
    const Expr* value = assignment->getRHS()->IgnoreParenImpCasts();
    const auto range = unit().tokens.rangeOf(value->getSourceRange());
    const std::string effect =
        ownership == Ownership::Weak ? "" : ", which releases its old object";
    if (!range || !isManagedPointer(value->getType()))
      return "nil is stored in " + slot + effect;
    return describeValue(unit(), value, *range) + " is stored in " + slot + effect;
  }

  Drafts& drafts_;
};

} // namespace

void explainExpressions(Drafts& drafts) {
  drafts.forEach<Transfer>([&](const Operation& operation, const Transfer& transfer) {
    addTransfer(drafts, operation, transfer);
  });
  addUnplannedCopies(drafts);
  addCalls(drafts);
  AssignmentExplainer(drafts).run();
}

} // namespace arc_rewrite
