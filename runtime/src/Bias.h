// Issuing and revoking bias tags.
#pragma once

#include <arc/runtime/bias.h>
#include <arc/runtime/config.h>

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace arc::detail {

// A tag is an epoch, above the index of its thread's record, above the flags.
inline constexpr BiasTag noTag = 0;
inline constexpr BiasTag oneRecord = 32;
inline constexpr BiasTag recordCount = 1024;

constexpr std::size_t recordIndex(BiasTag tag) noexcept { return tag / oneRecord % recordCount; }

/// The tag under which each record's thread may still be storing. It is apart from the records
/// because other threads read it often, and a record's thread writes to that all the time.
extern std::atomic<BiasTag> liveTags[recordCount];

/// How many more calls of noteUnbiasedWork() pass before this thread looks for a new tag.
extern ARC_DETAIL_THREAD_LOCAL std::int64_t workUntilRenewal;

void revoke(BiasTag tag) noexcept;
void renewBias() noexcept;

/// Makes it safe to update, with atomic operations, any word that has this tag.
inline void endBias(BiasTag tag) noexcept {
  // Acquire: whoever ended the tag had seen its thread's last plain store.
  if (ARC_DETAIL_UNLIKELY(tag != noTag &&
                          liveTags[recordIndex(tag)].load(std::memory_order_acquire) == tag))
    revoke(tag);
}

/// Called on slow paths. It gives a thread its first tag, and in time replaces a revoked one.
inline void noteUnbiasedWork() noexcept {
  if ((__atomic_load_n(&threadBias->tag, __ATOMIC_RELAXED) & revokedBits) && --workUntilRenewal < 0)
    renewBias();
}

} // namespace arc::detail
