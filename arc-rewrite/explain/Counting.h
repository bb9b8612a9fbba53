// Words the steps of one transfer, with those that the optimiser took out of it.
#pragma once

#include "explain/Drafts.h"
#include "explain/Purpose.h"

namespace arc_rewrite {

/// A value that is transferred, and what for.
struct Passage {
  TokenRange range;
  /// Such as "`child`" or "the result of `make()`".
  std::string value;
  Purpose purpose;
  /// When its temporary ends. Empty if a slot takes that over, and so is the one to release it.
  Moments temporaryEnds = {};
  /// It is a strong slot that `std::move` names.
  bool isMoved = false;
  /// If it is a block literal.
  const clang::BlockDecl* block = nullptr;
  std::optional<TokenRange> anchor = {};
};

/// The plain sentence, such as "`child` is stored in the strong field `next`".
std::string describePassage(const Passage& passage);

/// `removedBecause` is for a transfer that is gone as a whole.
void explainTransfer(Drafts& drafts, const Transfer& transfer, const Passage& passage,
                     const char* removedBecause = nullptr);

/// Why the optimiser last changed the transfer, or null.
const char* whyRevised(const Transfer& transfer);

} // namespace arc_rewrite
