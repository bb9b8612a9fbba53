// Explains what a call needs, besides the transfers of its arguments and its result.
#include "explain/Explainers.h"
#include "explain/Wording.h"

namespace arc_rewrite {
namespace {

using Kind = Remark::Kind;

void addHold(Drafts& drafts, const Operation& operation, const std::string& object,
             bool isConsumed) {
  drafts.add(
      {.kind = Kind::Retain,
       .subject = operation.range,
       .reason = object + (isConsumed ? " is consumed by the call" : " must outlive the call"),
       .removedBecause = operation.removedBecause});
  if (!isConsumed)
    drafts.add({.kind = Kind::Release,
                .subject = operation.range,
                .reason = temporaryEnds(object),
                .moments = drafts.endOfTemporaries(operation.range),
                .removedBecause = operation.removedBecause});
}

} // namespace

void explainAction(Drafts& drafts, const Operation& operation, const HoldObject& hold) {
  addHold(drafts, operation, asCode(drafts.unit(), operation.range), hold.consumed);
}

void explainAction(Drafts& drafts, const Operation& operation, const SlotOrValue&) {
  addHold(drafts, operation, asCode(drafts.unit(), operation.range) + ", if passed by value,",
          /*isConsumed=*/false);
}

void explainAction(Drafts& drafts, const Operation& operation, const PassSlot&) {
  addHold(drafts, operation, asCode(drafts.unit(), operation.range), /*isConsumed=*/false);
}

void explainAction(Drafts& drafts, const Operation& operation, ImpliedThis receiver) {
  addHold(drafts, operation, asCode("this"), receiver == ImpliedThis::Consumed);
}

void explainAction(Drafts& drafts, const Operation& operation, const SkipIfNil& skip) {
  drafts.add(
      {.kind = Kind::NilCheck,
       .subject = skip.receiver,
       .reason = "the call is skipped if " + asCode(drafts.unit(), skip.receiver) + " is nil",
       .anchor = operation.range,
       .onlyIfManaged = skip.generic});
}

void explainAction(Drafts& drafts, const Operation& operation, const OutParameter&) {
  drafts.add({.kind = Kind::Store,
              .subject = operation.range,
              .reason = asCode(drafts.unit(), operation.range) +
                        " is passed through a temporary, which is written back after the call",
              .moments = {{operation.range.first,
                           drafts.outline().endOfFullExpression(operation.range.last)}}});
}

void explainAction(Drafts& drafts, const Operation& operation, const AdaptCallable&) {
  drafts.add({.kind = Kind::Retain,
              .status = Remark::Status::Implied,
              .subject = operation.range,
              .reason = "the library calls " + asCode(drafts.unit(), operation.range) +
                        " through an adapter, which holds its arguments and its result",
              .removedBecause = operation.removedBecause});
}

void explainAction(Drafts& drafts, const Operation& operation, LendElements) {
  drafts.add({.kind = Kind::Retain,
              .status = Remark::Status::Implied,
              .subject = operation.range,
              .reason = "what the library converts from " + asCode(drafts.unit(), operation.range) +
                        " is held or adapted, as an argument would be"});
}

void explainAction(Drafts& drafts, const Operation& operation, const Pledge&) {
  drafts.add({.kind = Kind::Retain,
              .subject = operation.range,
              .reason = asCode(drafts.unit(), operation.range) +
                        " is consumed if the call succeeds, and released again if it fails"});
}

void explainAction(Drafts& drafts, const Operation& operation, const EndSlot& end) {
  drafts.add({.kind = Kind::Release,
              .subject = operation.range,
              .reason = "the slot at " + asCode(drafts.unit(), end.slot) + " is destroyed"});
}

} // namespace arc_rewrite
