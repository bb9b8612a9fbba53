// Counts of objects that are shared between threads, weakly referred to, or otherwise flagged.
#include "Counting.h"

#include "Checkers.h"
#include "Watcher.h"

#include <arc/runtime/counting.h>

namespace arc::detail {
namespace {

/// Makes an object immortal, which is the one safe thing to do with a count that is full.
[[gnu::cold]] void pinCount(const Object* object) {
  Word* word = ObjectAccess::word(object);
  Word seen = __atomic_load_n(word, __ATOMIC_RELAXED);
  while (!__atomic_compare_exchange_n(word, &seen, immortalCount | (seen & ~countMask), true,
                                      __ATOMIC_RELAXED, __ATOMIC_RELAXED)) {
  }
}

ARC_DETAIL_INLINE void tellWatcher(const Object* object, Word seen, CountChange change) {
  if (ARC_DETAIL_UNLIKELY(seen & watchedFlag))
    watcher->willCount(object, change);
}

/// Adds to the count, and gives the word as it was before. Each owner releases its writes, and the
/// last one acquires them all.
ARC_DETAIL_INLINE Word addToCount(Word* word, Word seen, Word change) {
  if (seen & biasedFlag) {
    const BiasTag tag = biasTagOf(seen);
    const bool fits = !isCountFull(seen);
    if (fits && storeIfBiased(tag, word, seen + change))
      return seen;
    endBias(tag);
    // Dropping the flag spares later updates the look at the tag.
    if (fits && __atomic_compare_exchange_n(word, &seen, (seen + change) & ~biasedFlag, false,
                                            __ATOMIC_ACQ_REL, __ATOMIC_RELAXED))
      return seen;
  }
  return __atomic_fetch_add(word, change, __ATOMIC_ACQ_REL);
}

[[gnu::noinline]] void retainInAnyState(const Object* object, Word seen) {
  tellWatcher(object, seen, CountChange::Retain);
  if (isCountFull(addToCount(ObjectAccess::word(object), seen, oneReference)))
    pinCount(object);
}

} // namespace

void retainSlowly(const Object* object) noexcept {
  const Word seen = loadWord(object);
  if (!isImmortal(seen) &&
      (isCountFull(seen) || !storeIfBiasedByCell(object, seen, seen + oneReference)))
    retainInAnyState(object, seen);
}

bool tryRetain(const Object* object) noexcept {
  Word* word = ObjectAccess::word(object);
  Word seen = __atomic_load_n(word, __ATOMIC_RELAXED);
  tellWatcher(object, seen, CountChange::Retain);
  while (seen >= oneReference) {
    if (isCountFull(seen)) {
      pinCount(object);
      return true;
    }
    if (__atomic_compare_exchange_n(word, &seen, seen + oneReference, true, __ATOMIC_ACQUIRE,
                                    __ATOMIC_RELAXED))
      return true;
  }
  return isImmortal(seen);
}

bool dropReference(const Object* object) noexcept {
  const Word seen = loadWord(object);
  if (isImmortal(seen))
    return false;
  Word* word = ObjectAccess::word(object);
  if (!isSolelyOwned(seen)) {
    tellWatcher(object, seen, CountChange::Release);
    noteUnbiasedWork();
    announceRelease(word);
    if ((addToCount(word, seen, -oneReference) & countMask) != oneReference)
      return false;
  }
  announceAcquire(word);
  return true;
}

} // namespace arc::detail
