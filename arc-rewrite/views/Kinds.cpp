// The tables behind the views' words and colours.
#include "views/Kinds.h"

#include <llvm/ADT/STLExtras.h>

namespace arc_rewrite {
namespace {

using Colors = llvm::raw_ostream::Colors;
using Kind = Remark::Kind;

constexpr Family retains{"retain", Colors::GREEN};
constexpr Family releases{"release", Colors::RED};
constexpr Family stores{"store", Colors::MAGENTA};
constexpr Family weak{"weak", Colors::BLUE};
constexpr Family pools{"pool", Colors::YELLOW};
constexpr Family blocks{"block", Colors::CYAN};

std::pair<llvm::StringRef, const Family*> entryOf(Kind kind) {
  switch (kind) {
  case Kind::Retain:
    return {"retain", &retains};
  case Kind::Claim:
    return {"claim", &retains};
  case Kind::CopyBlock:
    return {"copy block", &blocks};
  case Kind::Share:
    return {"share", &blocks};
  case Kind::Release:
    return {"release", &releases};
  case Kind::Store:
    return {"store", &stores};
  case Kind::Move:
    return {"move", &retains};
  case Kind::WeakRead:
    return {"weak read", &weak};
  case Kind::WeakStore:
    return {"weak store", &weak};
  case Kind::WeakEnd:
    return {"weak end", &weak};
  case Kind::NilCheck:
    return {"nil check", &weak};
  case Kind::HandOff:
    return {"hand off", &pools};
  case Kind::Autorelease:
    return {"autorelease", &pools};
  case Kind::PoolPush:
    return {"push pool", &pools};
  case Kind::PoolPop:
    return {"pop pool", &pools};
  }
  llvm_unreachable("unknown kind");
}

constexpr RuntimeName runtimeNames[] = {
    {"ARC_RELEASE_IN_ORDER", &releases,
     "Releases a static that was initialised early, in its turn."},
    {"AsParameter", &retains, "Holds the object, if the parameter takes the slot's value."},
    {"Atomic", &releases, "A strong slot that any threads can use at once."},
    {"AtomicCopied", &releases, "An atomic strong slot that stores a copy."},
    {"Copied", &releases, "A strong slot that stores a copy."},
    {"LateValue", &stores, "Fills the slot once the destructors that could throw have run."},
    {"Offer", &retains, "A parameter whose reference a field may take over."},
    {"OwnIfPlain", &retains, "Holds the object, if the value is an unretained slot."},
    {"OwnIfResult", &retains, "Claims the value, if it is a call's result."},
    {"OwnIfWeak", &weak, "Holds the object, if the value is a weak or atomic slot."},
    {"ReadFor", &retains, "Holds the object, if the callee takes the slot's value."},
    {"Shared", &blocks, "A variable that its scope and its blocks share."},
    {"SharedOnStack", &blocks, "A shared variable that no block outlives."},
    {"Slot", &releases, "A strong slot if the type is managed, and otherwise the type itself."},
    {"Strong", &releases, "A slot that retains what it is given, and releases it when it ends."},
    {"Weak", &weak, "A slot that becomes nil when its object dies."},
    {"adapt", &retains, "Holds the arguments and the result of what the library calls."},
    {"adaptInPlace", &retains, "Holds the arguments and the result of what the library calls."},
    {"adopt", &releases, "A temporary or slot takes the reference over, to release when it ends."},
    {"autorelease", &pools, "Leaves the release to the innermost pool."},
    {"autoreleasePoolPop", &pools, "Releases what was autoreleased in the pool."},
    {"autoreleasePoolPush", &pools, "Begins a pool."},
    {"autoreleaseReturnValue", &pools, "Hands a result off, for the caller to claim."},
    {"consumeObject", &retains, "Adds the reference that the call consumes."},
    {"donate", &releases, "Lets the slot take the temporary's reference."},
    {"endSlot", &releases, "Destroys a slot."},
    {"globalBlock", &blocks, "A block that captures nothing, and so is never copied."},
    {"heapBlock", &blocks, "A block that is built on the heap."},
    {"inOutParameter", &stores, "A temporary that is written back after the call."},
    {"initWeak", &weak, "Registers a new weak slot."},
    {"keepTemporary", &retains, "Copies a temporary, for a slot that might let go of it early."},
    {"loadWeakRetained", &weak, "Gives a weak slot's object with a reference, or nil."},
    {"outParameter", &stores, "A temporary that is written back after the call."},
    {"ownedOutParameter", &stores, "A temporary that is written back after the call."},
    {"pledge", &retains, "Adds the reference that the call consumes if it succeeds."},
    {"release", &releases, "Drops a reference. The last one destroys the object."},
    {"requireObject", &weak, "Stops the program if a weak read gave nil."},
    {"restoreArgument", &releases, "Releases what a parameter was given, and keeps its argument."},
    {"retain", &retains, "Adds a reference."},
    {"retainAutoreleasedReturnValue", &retains, "Claims a result, which so reaches no pool."},
    {"retainBlock", &blocks, "Copies a block to the heap, or retains one that is there."},
    {"retainObject", &retains, "Holds an object to the end of the expression."},
    {"sink", &retains, "Takes a floating reference, in its library's way."},
    {"stackBlock", &blocks, "A block on the stack, which lasts to the end of the expression."},
    {"standIn", &retains, "A slot to move from, in place of a plain parameter."},
    {"storeStrong", &stores, "Retains the new object, stores it, and releases the old one."},
    {"storeWeak", &weak, "Points a weak slot at an object, with no retain."},
    {"strongCopy", &retains, "A parameter's own strong copy of its argument."},
    {"take", &retains, "Gives a variable's reference away, and leaves nil."},
};

} // namespace

llvm::ArrayRef<const Family*> allFamilies() {
  static constexpr const Family* families[] = {&retains, &releases, &stores,
                                               &weak,    &pools,    &blocks};
  return families;
}

const Family& familyOf(Kind kind) { return *entryOf(kind).second; }

llvm::StringRef nameOf(Kind kind) { return entryOf(kind).first; }

llvm::StringRef nameOf(Remark::Status status) {
  switch (status) {
  case Remark::Status::Inserted:
    return "inserted";
  case Remark::Status::Implied:
    return "implied";
  case Remark::Status::Removed:
    return "removed";
  }
  llvm_unreachable("unknown status");
}

const RuntimeName* findRuntimeName(llvm::StringRef name) {
  const auto* found =
      llvm::find_if(runtimeNames, [&](const RuntimeName& each) { return each.name == name; });
  return found == std::end(runtimeNames) ? nullptr : found;
}

} // namespace arc_rewrite
