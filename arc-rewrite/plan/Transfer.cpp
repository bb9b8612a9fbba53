#include "plan/Transfer.h"

namespace arc_rewrite {
namespace {

class StepList {
public:
  explicit StepList(const Transfer& transfer) : transfer_(transfer) {}

  llvm::SmallVector<Step, 4> build() {
    switch (transfer_.use) {
    case Use::Slot:
    case Use::Discarded:
    case Use::Operand:
      makeTemporaryIfNeeded();
      break;
    case Use::Stored:
      if (makeTemporaryIfNeeded())
        add(Step::Get);
      break;
    case Use::Value:
      if (makeTemporaryIfNeeded())
        add(Step::Get);
      else if (transfer_.source == Source::StrongSlot)
        add(Step::Load);
      break;
    case Use::Receiver:
    case Use::HeldArgument:
      makeTemporary();
      break;
    case Use::Argument:
    case Use::Consumed:
      makeTemporary();
      add(Step::Get);
      break;
    case Use::Owner:
      makeOwner(/*escapes=*/true);
      break;
    case Use::WeakOwner:
      makeTemporaryIfNeeded();
      add(Step::InitWeak);
      break;
    case Use::SlotOrOwner:
      ownSome();
      break;
    case Use::SlotCopy:
      add(transfer_.source == Source::Owned ? Step::StandInForConsumed : Step::StandIn);
      break;
    case Use::HeapBlock:
      makeOwner(/*escapes=*/true);
      add(Step::Get);
      break;
    case Use::Retained:
      acquire(/*escapes=*/true);
      break;
    case Use::ReturnedOwned:
      acquire(/*escapes=*/true);
      if (transfer_.mayBeAbandoned)
        add(Step::ReturnAtExit);
      break;
    case Use::Autoreleased:
      acquire(/*escapes=*/true);
      add(Step::Autorelease);
      break;
    case Use::Returned:
      acquire(/*escapes=*/true);
      add(transfer_.waitsForExit ? Step::HandOffAtExit : Step::HandOff);
      break;
    case Use::Donated:
      makeTemporary();
      add(Step::Donate);
      break;
    }
    finish();
    return steps_;
  }

private:
  void add(Step step) { steps_.push_back(step); }

  /// Gives a plain pointer with a reference. A block that escapes must leave the stack.
  void acquire(bool escapes) {
    switch (transfer_.source) {
    case Source::Plain:
    case Source::StrongSlot:
    case Source::Unpooled:
      add(transfer_.isBlock && escapes ? Step::RetainBlock : Step::Retain);
      break;
    case Source::AtomicSlot:
    case Source::Held:
      add(Step::Retain);
      break;
    case Source::WeakSlot:
      add(Step::LoadWeakRetained);
      break;
    case Source::Result:
      add(Step::Claim);
      break;
    case Source::Resumed:
      add(Step::ClaimUnmarked);
      break;
    case Source::Expiring:
      add(Step::Take);
      break;
    case Source::Floating:
      add(Step::Sink);
      break;
    case Source::Owned:
      break;
    }
  }

  void makeOwner(bool escapes) {
    if (transfer_.source == Source::Held)
      return;
    acquire(escapes);
    add(Step::Adopt);
  }

  void makeTemporary() {
    makeOwner(/*escapes=*/false);
    if (transfer_.loop || transfer_.shelter)
      add(Step::Keep);
  }

  bool makeTemporaryIfNeeded() {
    if (needsTemporary(transfer_.source))
      makeTemporary();
    return needsTemporary(transfer_.source);
  }

  void ownSome() {
    if (transfer_.source >= Source::Held || (!transfer_.mayBeWeak && !transfer_.mayBePlain))
      add(transfer_.source == Source::Resumed ? Step::OwnIfResultUnmarked : Step::OwnIfResult);
    if (transfer_.mayBeWeak)
      add(Step::OwnIfWeak);
    if (transfer_.mayBePlain)
      add(Step::OwnIfPlain);
  }

  void finish() {
    if (transfer_.isLoaded)
      add(Step::Load);
    if (transfer_.requiresObject)
      add(Step::RequireObject);
    if (transfer_.use == Use::Consumed)
      add(transfer_.risksLeak ? Step::HandOver : Step::Retain);
    if (transfer_.untags)
      add(transfer_.referenceMayLast ? Step::UntagInPool : Step::Untag);
    if (transfer_.isCalled)
      add(Step::Call);
  }

  const Transfer& transfer_;
  llvm::SmallVector<Step, 4> steps_;
};

} // namespace

void Transfer::revise(Source newSource, Use newUse, const char* because) {
  if (newSource != source || newUse != use)
    revisions.push_back({std::exchange(source, newSource), std::exchange(use, newUse), because});
}

bool needsTemporary(Source source) { return source >= Source::WeakSlot; }

llvm::SmallVector<Step, 4> stepsOf(const Transfer& transfer) { return StepList(transfer).build(); }

} // namespace arc_rewrite
