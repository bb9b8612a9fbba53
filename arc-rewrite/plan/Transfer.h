// The counting that one expression needs, which follows from where its pointer comes from and what
// is done with it.
#pragma once

#include "parse/TokenStream.h"

#include <llvm/ADT/SmallVector.h>

#include <optional>

namespace arc_rewrite {

struct Flow;

/// Where a managed pointer comes from. From WeakSlot on, it needs a temporary to hold it.
enum class Source : std::uint8_t {
  Plain,      ///< A plain pointer that something else holds for now.
  StrongSlot, ///< An lvalue that may have an owning type.
  WeakSlot,
  AtomicSlot,
  Held,     ///< A temporary that already has an owning type.
  Result,   ///< An unowned result, to be claimed.
  Resumed,  ///< The same from a call that the language makes, so that no mark can precede it.
  Owned,    ///< A plain pointer that comes with a reference.
  Floating, ///< The same once it has been sunk, in its library's way.
  // No expression is one of these until it is optimised.
  Unpooled, ///< An unowned result that was not handed off, since a slot has it.
  Expiring, ///< A local that is not used again, and so can give up its reference.
};

/// What is done with it. Up to Owner, each would also serve for the ones before it.
enum class Use : std::uint8_t {
  Discarded,
  Operand,      ///< Tested, compared or followed, which owning types can do themselves.
  Stored,       ///< Given to a store, which retains it.
  Value,        ///< Wanted as exactly a plain pointer.
  Receiver,     ///< An operand that must stay alive through a call.
  Argument,     ///< A plain pointer that must stay alive through a call.
  Slot,         ///< Not read: the slot itself is wanted.
  HeldArgument, ///< An argument that is passed as an owning type.
  Owner,        ///< Initialises a strong slot that has an owning type.
  WeakOwner,
  SlotOrOwner, ///< A Slot in some instantiations, and in others a value that needs an owner.
  SlotCopy,    ///< A plain parameter that `std::move` names where no local can stand in for it.
  HeapBlock,   ///< A block that becomes an object, and so must leave the stack.
  Retained,    ///< Wanted as a plain pointer with a reference of its own.
  Consumed,    ///< An Argument that is also Retained.
  Autoreleased,
  ReturnedOwned,
  Returned, ///< Handed to the caller unowned.
  Donated,  ///< Given to a store that may take its temporary's reference. The optimiser's.
};

/// One call in the output.
enum class Step : std::uint8_t {
  Retain,
  RetainBlock,
  LoadWeakRetained,
  Claim,
  ClaimUnmarked,
  OwnIfResult,
  OwnIfResultUnmarked,
  OwnIfWeak,
  OwnIfPlain,
  Sink,
  Take,
  Adopt,
  Donate,
  Keep,
  StandIn,
  StandInForConsumed,
  Get,
  Load,
  RequireObject,
  Untag,
  UntagInPool,
  Call,
  HandOver,
  InitWeak,
  Autorelease,
  HandOff,
  HandOffAtExit,
  ReturnAtExit,
};

/// What a transfer was before the optimiser changed it, and why the change cannot show.
struct Revision {
  Source source;
  Use use;
  const char* because;
};

struct Transfer {
  void revise(Source newSource, Use newUse, const char* because);

  Source source = Source::Plain;
  Use use = Use::Value;
  bool isBlock = false;
  /// It is read from a weak slot and then followed, so nil must stop the program.
  bool requiresObject = false;
  /// It is followed, and may be a tagged value.
  bool untags = false;
  /// The reference that it gives may outlive the full expression.
  bool referenceMayLast = false;
  /// It is a block that is called.
  bool isCalled = false;
  /// It is consumed, and another argument could throw before the callee has it.
  bool risksLeak = false;
  /// In some instantiation it is not managed, and must then be left exactly as it is.
  bool generic = false;
  /// For SlotOrOwner: in some instantiation it is a weak or atomic slot.
  bool mayBeWeak = false;
  /// The same for an unretained slot whose object must be held.
  bool mayBePlain = false;
  /// For Slot and SlotOrOwner: no instantiation binds a reference, and one needs a plain pointer.
  bool isLoaded = false;
  /// The body of the function that returns it, if that still has things to destroy first.
  std::optional<TokenRange> waitsForExit = {};
  /// One of those destructors may throw, and the caller would then never get it.
  bool mayBeAbandoned = false;
  /// The range-based `for` that its temporary must outlast.
  std::optional<TokenRange> loop = {};
  /// The same for the lambda that it is sheltered in.
  std::optional<TokenRange> shelter = {};
  /// One for each instantiation. None for a value that has no expression of its own.
  llvm::SmallVector<const Flow*, 1> flows = {};
  /// Oldest first, so the first one has the literal translation.
  llvm::SmallVector<Revision, 0> revisions = {};
};

bool needsTemporary(Source source);

/// Innermost first.
llvm::SmallVector<Step, 4> stepsOf(const Transfer& transfer);

} // namespace arc_rewrite
