// Decides which objects use the table, and remembers the numbers of the parts that are returned.
#include "Shadow.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>

namespace arc::detail {
namespace {

/// Up to here a block's part of the table is smaller than a cell, and than what malloc would add.
constexpr std::size_t largestBlock = 96;

struct SpanHistory {
  Generation::Number highestPurged;
  std::atomic<bool> isUsed;
};

SpanHistory histories[objectArenaSize / spanSize];

} // namespace

WeakHandle Shadow::handleFor(const Object* object, std::ptrdiff_t displacement) noexcept {
  if (!objectArena.contains(object) || objectArena.spanOf(object)->blockSize > largestBlock)
    return 0;
  static_assert(largestBlock <= reach);
  const std::size_t offset = objectArena.offsetOf(object);
  if (offset % unit != 0 || displacement % unit != 0) // Only in a packed class.
    return 0;
  SpanHistory& history = histories[offset / spanSize];
  if (!history.isUsed.load(std::memory_order_relaxed))
    history.isUsed.store(true, std::memory_order_relaxed);
  Generation& generation = at(offset);
  return generation.begin(history.highestPurged)
             ? generation.handleBits() | placeBits(offset, displacement)
             : 0;
}

void Shadow::purge(const char* span) noexcept {
  constexpr std::size_t tableBytes = spanSize / shadowScale;
  // A larger page has the generations of other spans too, whose objects may be alive.
  if (static_cast<std::size_t>(getpagesize()) > tableBytes)
    return;
  const std::size_t start = objectArena.offsetOf(span);
  SpanHistory& history = histories[start / spanSize];
  if (!history.isUsed.exchange(false, std::memory_order_relaxed))
    return;
  for (std::size_t offset = start; offset < start + spanSize; offset += sizeof(Object))
    history.highestPurged = std::max(history.highestPurged, at(offset).number());
  madvise(&at(start), tableBytes, MADV_DONTNEED);
}

} // namespace arc::detail
