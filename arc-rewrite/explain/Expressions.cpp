// Explains where the values of expressions go: transfers, copies and assignments.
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

bool isMovedSlot(const Unit& unit, const Expr* value) {
  return value->isXValue() && isa<CallExpr, CastExpr>(value) &&
         ownershipOf(unit, value) == Ownership::Strong;
}

bool isNeverMoved(const Drafts& drafts, TokenRange range) {
  const Operation* planned = drafts.find<MoveLate>(range);
  return planned && std::get<MoveLate>(planned->action) == MoveLate::Never;
}

Passage passageOf(const Drafts& drafts, const Expr* value, TokenRange range) {
  const Unit& unit = drafts.unit();
  const auto* literal = dyn_cast<BlockExpr>(value);
  return {.range = range,
          .value = describeValue(unit, value, range),
          .purpose = purposeOf(drafts.plan().model, drafts.outline(), value),
          .temporaryEnds = drafts.endOfTemporaries(range),
          .isMoved = isMovedSlot(unit, value) && !isNeverMoved(drafts, range),
          .block = literal ? literal->getBlockDecl() : nullptr};
}

const Transfer* transferAt(const Drafts& drafts, TokenRange range) {
  const Operation* planned = drafts.find<Transfer>(range);
  return planned ? &std::get<Transfer>(planned->action) : nullptr;
}

/// In the words that its transfer has for it.
std::string describeValueAt(const Drafts& drafts, TokenRange range) {
  const Transfer* transfer = transferAt(drafts, range);
  return transfer && !transfer->flows.empty()
             ? describeValue(drafts.unit(), transfer->flows.front()->expression, range)
             : asCode(drafts.unit(), range);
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
    if (!range || !isManagedPointer(value->getType()) || isa<CXXScalarValueInitExpr>(value) ||
        (isa<InitListExpr>(value) && value->children().empty()))
      return "nil is stored in " + slot + effect;
    const std::string stored =
        describeValue(unit(), value, *range) + " is stored in " + slot + effect;
    if (storesCopy(assignment->getLHS()) && !value->getType()->isBlockPointerType())
      return "a copy of " + stored;
    // Otherwise the move has a remark of its own.
    const Transfer* transfer = transferAt(drafts_, *range);
    const bool takesOver = ownership == Ownership::Strong && isMovedSlot(unit(), value) &&
                           (!transfer || stepsOf(*transfer).empty());
    return takesOver ? stored + "; the slot that it came from becomes nil" : stored;
  }

  [[nodiscard]] bool storesCopy(const Expr* slot) const {
    const auto property = propertyOf(unit(), slot);
    return property && property->copies;
  }

  Drafts& drafts_;
};

} // namespace

void explainAction(Drafts& drafts, const Operation& operation, const Transfer& transfer) {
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

void explainAction(Drafts& drafts, const Operation& operation, const KeepTemporary&) {
  const std::string value = describeValueAt(drafts, operation.range);
  drafts.add({.kind = Kind::Retain,
              .subject = operation.range,
              .reason = value + " must outlive the expression, but goes to a slot that may not",
              .removedBecause = operation.removedBecause});
  drafts.add({.kind = Kind::Release,
              .subject = operation.range,
              .reason = temporaryEnds(value),
              .moments = drafts.endOfTemporaries(operation.range),
              .removedBecause = operation.removedBecause});
}

void explainAction(Drafts& drafts, const Operation& operation, const InitialiseLate& late) {
  const TokenIndex end = drafts.outline().endOfFullExpression(operation.range.last);
  drafts.add({.kind = Kind::Store,
              .subject = operation.range,
              .reason = describeValueAt(drafts, operation.range) +
                        " reaches its slot only after the destructors that could throw",
              .moments = {{end, late.body ? end + 1 : end, Moment::Phase::Result}},
              .removedBecause = operation.removedBecause});
}

void explainExpressions(Drafts& drafts) {
  addUnplannedCopies(drafts);
  AssignmentExplainer(drafts).run();
}

} // namespace arc_rewrite
