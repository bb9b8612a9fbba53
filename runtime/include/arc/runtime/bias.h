// Biased counting: the thread that made an object counts it with plain stores, which are many
// times cheaper than atomic updates. There is still one exact count. Before another thread first
// changes it, that thread revokes the maker's tag, and from then on all of them use atomics.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/word.h>

#include <cstdint>

namespace arc::detail {

/// The low half of the word of a biased object that has no other flag. No tag is issued twice.
using BiasTag = std::uint32_t;

/// Set in a record's tag to revoke it. No word has both of these flags, so none matches.
inline constexpr BiasTag revokedBits = dyingFlag | stackFlag;

struct alignas(64) BiasRecord {
  BiasTag tag;
  bool storing; ///< The thread is between checking its tag and the store that this allowed.
};

/// Shared by the threads that have none. Its tag matches nothing.
ARC_DETAIL_EXPORT extern BiasRecord noRecord;
ARC_DETAIL_PER_THREAD(BiasRecord* threadBias, &noRecord);

/// The word of an object that this thread is making. Its tag may have been revoked since.
ARC_DETAIL_PER_THREAD(Word newWord, oneReference);

/// True if `tag` is this thread's. It then stays so until leaveBias(), as a revoker waits for that.
ARC_DETAIL_INLINE bool enterBias(BiasRecord* record, BiasTag tag) noexcept {
  __atomic_store_n(&record->storing, true, __ATOMIC_RELAXED);
  // A revoker's membarrier() makes this a full fence: either it sees `storing`, or we see its tag.
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  if (ARC_DETAIL_LIKELY(__atomic_load_n(&record->tag, __ATOMIC_RELAXED) == tag))
    return true;
  __atomic_store_n(&record->storing, false, __ATOMIC_RELEASE);
  return false;
}

ARC_DETAIL_INLINE void leaveBias(BiasRecord* record) noexcept {
  __atomic_store_n(&record->storing, false, __ATOMIC_RELEASE);
}

/// Stores `value` if `tag` is still this thread's, in which case no other has written the word.
/// The store releases, for another thread that finds itself the sole owner and revokes nothing.
// NOLINTNEXTLINE(readability-non-const-parameter): the builtin writes through it.
ARC_DETAIL_INLINE bool storeIfBiased(BiasTag tag, Word* word, Word value) noexcept {
  BiasRecord* record = threadBias;
  if (!enterBias(record, tag))
    return false;
  __atomic_store_n(word, value, __ATOMIC_RELEASE);
  leaveBias(record);
  return true;
}

} // namespace arc::detail
