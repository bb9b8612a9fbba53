// What was removed is what the steps of the literal translation have, and the final ones lack.
#include "explain/Counting.h"

#include "explain/Wording.h"

namespace arc_rewrite {
namespace {

using Kind = Remark::Kind;
using Kinds = llvm::SmallVector<Kind, 4>;

/// Whether the reference that is adopted stays with a temporary, and does not go on to a slot.
bool endsInTemporary(Use use, const Passage& passage) {
  return !passage.temporaryEnds.empty() && use != Use::Owner && use != Use::Donated &&
         (use != Use::HeldArgument || passage.purpose.keptAs != Ownership::Strong);
}

std::optional<Kind> kindOf(Step step, Use use, const Passage& passage) {
  switch (step) {
  case Step::Retain:
  case Step::OwnIfPlain:
  case Step::HandOver:
  case Step::StandIn:
  case Step::StandInForConsumed:
    return passage.isMoved ? Kind::Move : Kind::Retain;
  case Step::RetainBlock:
    return passage.isMoved ? Kind::Move : Kind::CopyBlock;
  case Step::LoadWeakRetained:
  case Step::OwnIfWeak:
    return Kind::WeakRead;
  case Step::Claim:
  case Step::ClaimUnmarked:
  case Step::OwnIfResult:
  case Step::OwnIfResultUnmarked:
  case Step::Sink:
    return Kind::Claim;
  case Step::Adopt:
    return endsInTemporary(use, passage) ? std::optional(Kind::Release) : std::nullopt;
  case Step::RequireObject:
    return Kind::NilCheck;
  case Step::InitWeak:
    return Kind::WeakStore;
  case Step::Autorelease:
    return Kind::Autorelease;
  case Step::HandOff:
  case Step::HandOffAtExit:
    return Kind::HandOff;
  case Step::Call:
  case Step::Donate:
  case Step::Get:
  case Step::Keep:
  case Step::Load:
  case Step::ReturnAtExit:
  case Step::Take:
  case Step::Untag:
  case Step::UntagInPool:
    return std::nullopt;
  }
  llvm_unreachable("unknown step");
}

Kinds kindsOf(Transfer transfer, Source source, Use use, const Passage& passage) {
  transfer.source = source;
  transfer.use = use;
  Kinds kinds;
  for (const Step step : stepsOf(transfer))
    if (const std::optional<Kind> kind = kindOf(step, use, passage))
      kinds.push_back(*kind);
  // A closure's result is a temporary already.
  if (source == Source::Held && endsInTemporary(use, passage))
    kinds.push_back(Kind::Release);
  // The store itself takes a block off the stack.
  if (source == Source::Plain && use == Use::Stored && passage.block &&
      passage.block->hasCaptures())
    kinds.push_back(Kind::CopyBlock);
  return kinds;
}

class TransferExplainer {
public:
  TransferExplainer(Drafts& drafts, const Transfer& transfer, const Passage& passage)
      : drafts_(drafts), transfer_(transfer), passage_(passage) {}

  void run(const char* removedBecause) {
    const Kinds kept = kindsOf(transfer_, transfer_.source, transfer_.use, passage_);
    if (!transfer_.revisions.empty()) {
      const Revision& literal = transfer_.revisions.front();
      addAll(
          kindsOf(transfer_, literal.source, literal.use, passage_), literal.use,
          [&](Kind kind) { return llvm::is_contained(kept, kind) ? nullptr : whyGone(kind); },
          /*onlyRemoved=*/true);
    }
    addAll(kept, transfer_.use, [&](Kind) { return removedBecause; }, /*onlyRemoved=*/false);
  }

private:
  void addAll(const Kinds& kinds, Use use, llvm::function_ref<const char*(Kind)> whyRemoved,
              bool onlyRemoved) {
    const bool isHeld = llvm::is_contained(kinds, Kind::Release);
    for (const auto [index, kind] : llvm::enumerate(kinds)) {
      const char* because = whyRemoved(kind);
      if (onlyRemoved && !because)
        continue;
      const bool isForCallee = use == Use::Consumed && index + 1 == kinds.size();
      drafts_.add({.kind = kind,
                   .subject = passage_.range,
                   .reason = isForCallee ? describeConsumed() : reasonFor(kind, use, isHeld),
                   .moments = momentsOf(kind),
                   .anchor = passage_.anchor,
                   .removedBecause = because,
                   .onlyIfManaged = transfer_.generic});
    }
  }

  /// Each revision holds the state before it, so the last one that has the kind took it away.
  [[nodiscard]] const char* whyGone(Kind kind) const {
    for (const Revision& revision : llvm::reverse(transfer_.revisions))
      if (llvm::is_contained(kindsOf(transfer_, revision.source, revision.use, passage_), kind))
        return revision.because;
    return nullptr;
  }

  [[nodiscard]] Moments momentsOf(Kind kind) const {
    if (kind == Kind::Release)
      return passage_.temporaryEnds;
    if (kind == Kind::HandOff && transfer_.waitsForExit)
      return {{passage_.range.first, passage_.range.last + 1, Moment::Phase::Result}};
    if (passage_.anchor)
      return {{passage_.range.first, passage_.anchor->last}};
    return {};
  }

  [[nodiscard]] std::string describeConsumed() const {
    return passage_.value + " is consumed by " + passage_.purpose.target;
  }

  [[nodiscard]] std::string describeUse(Use use, bool isHeld) const {
    const Purpose& purpose = passage_.purpose;
    if (isHeld && purpose.kind == Purpose::Kind::Stored)
      return passage_.value + " is held until it is stored in " + purpose.target;
    if (isHeld && transfer_.loop)
      return passage_.value + " must outlive the loop";
    if (isHeld && purpose.kind == Purpose::Kind::Passed)
      return describePassage(passage_) + ", and must outlive the call";
    if (use == Use::Discarded)
      return passage_.value + " is not wanted, but must not be left to a pool";
    if (use == Use::ReturnedOwned)
      return passage_.value + " is returned owned";
    if (use == Use::HeapBlock)
      return passage_.value + " becomes an object";
    if (use == Use::Retained && purpose.kind == Purpose::Kind::Unknown)
      return passage_.value + " hands a reference out";
    return describePassage(passage_);
  }

  [[nodiscard]] std::string reasonFor(Kind kind, Use use, bool isHeld) const {
    const std::string& value = passage_.value;
    switch (kind) {
    case Kind::Release:
      return temporaryEnds(value, transfer_.loop.has_value());
    case Kind::WeakRead:
      return value + " is weak, so reading it gives a reference, or nil";
    case Kind::NilCheck:
      return value + " is followed, so the program stops if it is nil";
    case Kind::HandOff:
      return value + " goes to the caller, or to the pool if the caller does not claim it";
    case Kind::Autorelease:
      return describePassage(passage_) + ", so the pool holds it";
    case Kind::WeakStore:
      return describePassage(passage_);
    case Kind::CopyBlock:
      if (passage_.block && !passage_.block->hasCaptures())
        return describeUse(use, isHeld) + ", but captures nothing, so it stays where it is";
      return describeUse(use, isHeld) + ", so it must be on the heap";
    case Kind::Move:
      return describeUse(use, isHeld) + ", and leaves nil behind";
    default:
      return describeUse(use, isHeld);
    }
  }

  Drafts& drafts_;
  const Transfer& transfer_;
  const Passage& passage_;
};

} // namespace

std::string describePassage(const Passage& passage) {
  const auto& [kind, target, keptAs] = passage.purpose;
  switch (kind) {
  case Purpose::Kind::Stored:
    return passage.value + " is stored in " + target;
  case Purpose::Kind::Captured:
    return passage.value + " is captured by " + target;
  case Purpose::Kind::Passed:
    return passage.value + " is passed to " + target;
  case Purpose::Kind::Receiver:
    return passage.value + " must outlive the call of " + target;
  case Purpose::Kind::Called:
    return passage.value + " must stay alive while it runs";
  case Purpose::Kind::Returned:
    return passage.value + " is returned";
  case Purpose::Kind::Followed:
    return passage.value + " is held while its field " + target + " is used";
  case Purpose::Kind::Unknown:
    return passage.value + " is held while it is used";
  }
  llvm_unreachable("unknown purpose");
}

void explainTransfer(Drafts& drafts, const Transfer& transfer, const Passage& passage,
                     const char* removedBecause) {
  TransferExplainer(drafts, transfer, passage).run(removedBecause);
}

const char* whyRevised(const Transfer& transfer) {
  return transfer.revisions.empty() ? nullptr : transfer.revisions.back().because;
}

} // namespace arc_rewrite
