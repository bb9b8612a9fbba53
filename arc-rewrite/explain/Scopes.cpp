// Explains what pools, loops and parameters do when their scopes begin, and on each way out.
#include "explain/Counting.h"
#include "explain/Explainers.h"
#include "explain/Wording.h"

using namespace clang;

namespace arc_rewrite {
namespace {

using Kind = Remark::Kind;
using Status = Remark::Status;

void addParameter(Drafts& drafts, TokenRange body, const Prologue::Parameter& parameter) {
  using How = Prologue::Parameter::Kind;
  if (parameter.kind == How::Out || parameter.kind == How::InOut)
    return; // The slot is the caller's.
  const TokenRange brace = only(body.first);
  const std::string name = asCode(parameter.name);
  const bool isWeak = parameter.kind == How::Shadowed && parameter.transfer.use == Use::WeakOwner;
  if (parameter.kind == How::Shadowed)
    explainTransfer(drafts, parameter.transfer,
                    {brace,
                     "the argument",
                     {Purpose::Kind::Stored,
                      name + (isWeak ? ", which is weak" : ", which is used as a strong slot")}},
                    parameter.removedBecause);
  else if (parameter.kind != How::Consumed)
    drafts.add({.kind = Kind::Retain,
                .subject = brace,
                .reason = "the parameter " + name + " can change, so it owns its value",
                .removedBecause = parameter.removedBecause});
  const bool isGuarded =
      llvm::is_contained({How::Retained, How::Consumed, How::Restored}, parameter.kind);
  drafts.add({.kind = isWeak ? Kind::WeakEnd : Kind::Release,
              .status = isGuarded ? Status::Inserted : Status::Implied,
              .subject = brace,
              .reason = parameter.kind == How::Consumed ? "the function consumes " + name
                                                        : goesOutOfScope("the parameter " + name),
              .moments = drafts.exits().from(body),
              .removedBecause = parameter.removedBecause});
}

void addHeldByFrame(Drafts& drafts, TokenRange body, StringRef name) {
  drafts.add({.kind = Kind::Retain,
              .subject = only(body.first),
              .reason = "the coroutine holds " + asCode(name) + " for as long as it lives"});
  drafts.add({.kind = Kind::Release,
              .status = Status::Implied,
              .subject = only(body.first),
              .reason = "the coroutine lets go of " + asCode(name) + " when it is destroyed",
              .moments = {Moment::at(body.last, Moment::Phase::Fields)}});
}

} // namespace

void explainAction(Drafts& drafts, const Operation& operation, const Pool&) {
  const TokenIndex brace = operation.range.last + 1;
  drafts.add({.kind = Kind::PoolPush,
              .subject = operation.range,
              .reason = "the pool begins",
              .anchor = only(brace)});
  drafts.add({.kind = Kind::PoolPop,
              .subject = operation.range,
              .reason = "the pool ends, and releases what was autoreleased in it",
              .moments = drafts.exits().from({brace, matchingBracket(drafts.unit().tokens, brace)}),
              .anchor = only(brace)});
}

void explainAction(Drafts& drafts, const Operation& operation, const HoldFromHere& hold) {
  const TokenRange start = only(operation.range.first);
  drafts.add(
      {.kind = Kind::Retain,
       .subject = start,
       .reason = asCode(hold.name) + " was borrowed so far, but what follows could release it"});
  drafts.add({.kind = Kind::Release,
              .subject = start,
              .reason = goesOutOfScope(asCode(hold.name)),
              .moments = drafts.exits().from(operation.range)});
}

void explainAction(Drafts& drafts, const Operation& operation, const LoopVariable& variable) {
  const TokenRange anchor = only(variable.body.first);
  const Transfer& transfer = variable.transfer;
  explainTransfer(
      drafts, transfer,
      {.range = operation.range,
       .value = "each element",
       .purpose = {Purpose::Kind::Stored, "the loop's variable " + asCode(variable.name)},
       .temporaryEnds = {{operation.range.last, anchor.last, Moment::Phase::Temporaries}},
       .anchor = anchor});
  const Use literal = transfer.revisions.empty() ? transfer.use : transfer.revisions.front().use;
  if (literal == Use::Retained)
    drafts.add({.kind = Kind::Release,
                .subject = operation.range,
                .reason = goesOutOfScope(asCode(variable.name)) + " after each turn",
                .moments = drafts.exits().from(variable.body),
                .anchor = anchor,
                .madeAt = anchor.first,
                .removedBecause = variable.releasedAtExit ? nullptr : whyRevised(transfer)});
}

void explainAction(Drafts& drafts, const Operation& operation, const Prologue& prologue) {
  for (const Prologue::Parameter& parameter : prologue.parameters)
    addParameter(drafts, operation.range, parameter);
  if (!prologue.coroutine)
    return;
  if (prologue.coroutine->holdsThis)
    addHeldByFrame(drafts, operation.range, "this");
  for (const Prologue::Coroutine::Parameter& parameter : prologue.coroutine->parameters)
    if (parameter.heldByFrame)
      addHeldByFrame(drafts, operation.range, parameter.name);
}

void explainAction(Drafts& drafts, const Operation& operation, const ForgetResult&) {
  drafts.add(
      {.kind = Kind::Release,
       .subject = only(operation.range.first),
       .reason = "the result of an earlier `return` is dropped, if a destructor cut that short"});
}

void explainAction(Drafts& drafts, const Operation& operation, const ReleaseOnFailure&) {
  drafts.add({.kind = Kind::Release,
              .subject = only(operation.range.first),
              .reason = "what the constructor consumes is released if an initialiser throws"});
}

} // namespace arc_rewrite
