// Changes of an object's word that the inline paths leave to the library.
#pragma once

#include "Bias.h"
#include "Checkers.h"
#include "WeakCell.h"

#include <arc/runtime/object.h>
#include <arc/runtime/word.h>

namespace arc::detail {

/// Acquire, so that a weak cell that the word leads to is seen filled in.
inline Word loadWord(const Object* object) noexcept {
  return __atomic_load_n(ObjectAccess::word(object), __ATOMIC_ACQUIRE);
}

inline bool isImmortal(Word word) noexcept { return word < 0; }
inline bool isDropped(Word word) noexcept { return (word & countMask) == 0; }
inline bool isCountFull(Word word) noexcept { return word > INT64_MAX - oneReference; }

/// Whether the holder of a reference is the only thread that can reach the object, and may free it.
inline bool isSolelyOwned(Word word) noexcept {
  return (word & ~(payloadMask | biasedFlag)) == oneReference;
}

inline WeakCell* firstCell(Word word) noexcept {
  return word & celledFlag ? WeakCell::at(static_cast<CellOffset>(word & payloadMask)) : nullptr;
}

inline BiasTag biasTagOf(Word word) noexcept {
  if (!(word & biasedFlag))
    return noTag;
  return word & celledFlag ? firstCell(word)->biasTag()
                           : static_cast<BiasTag>(word & (payloadMask | biasedFlag));
}

/// The commonest case that is not inline: an object of this thread's whose weak cell has its tag.
ARC_DETAIL_INLINE bool storeIfBiasedByCell(const Object* object, Word seen, Word value) noexcept {
  return (seen & (celledFlag | biasedFlag)) == (celledFlag | biasedFlag) && !racesAreChecked() &&
         storeIfBiased(firstCell(seen)->biasTag(), ObjectAccess::word(object), value);
}

/// Gives up one reference, and says whether it was the last.
bool dropReference(const Object* object) noexcept;

/// Retains an object whose bias has ended, unless its last reference has gone.
bool tryRetain(const Object* object) noexcept;

} // namespace arc::detail
