// Reserves addresses, and gives empty spans back to the system.
#include "Arena.h"

#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

namespace arc::detail {
namespace {

// Huge pages spare a large heap most of its page faults and TLB misses. One that is partly used
// wastes up to its size, so a small heap has none.
constexpr std::size_t hugePageSize = std::size_t{2} << 20;
constexpr std::size_t smallHeapSize = 2 * hugePageSize;
constexpr std::size_t spansPerPage = hugePageSize / spanSize;

/// A reservation counts against `ulimit -v`, so it takes only a part of that.
std::size_t affordableSize(std::size_t wanted) {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &limit);
  return std::min<std::size_t>(wanted, limit.rlim_cur / 8) / hugePageSize * hugePageSize;
}

void* mapUnbacked(std::size_t size, int protection) {
  void* memory =
      mmap(nullptr, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED)
    return nullptr;
  // Where huge pages are the default, the first use of each part would take a whole one.
  madvise(memory, size, MADV_NOHUGEPAGE);
  return memory;
}

bool allowAccess(char* start, std::size_t size) {
  return mprotect(start, size, PROT_READ | PROT_WRITE) == 0;
}

/// Returns the memory of a span for each bit, with one call for each run.
void discard(char* start, std::uint32_t spans) {
  for (std::size_t length = 0; spans != 0 || length != 0; spans >>= 1, start += spanSize) {
    if (spans & 1) {
      length += spanSize;
    } else if (length != 0) {
      madvise(start - length, length, MADV_DONTNEED);
      length = 0;
    }
  }
}

} // namespace

void Arena::Stock::add(std::size_t page, SpanSet spans) noexcept {
  static_assert(std::numeric_limits<SpanSet>::digits == spansPerPage);
  pages[page] |= spans;
  count += static_cast<std::size_t>(__builtin_popcount(spans));
}

/// The lowest first, so that a heap is refilled in address order, and its top stays empty.
std::size_t Arena::Stock::takeLowest() noexcept {
  std::size_t page = 0;
  while (pages[page] == 0)
    ++page;
  const auto position = static_cast<std::size_t>(__builtin_ctz(pages[page]));
  pages[page] &= pages[page] - 1;
  --count;
  return page * spansPerPage + position;
}

void Arena::reserve(std::size_t size, std::size_t shadowScale) noexcept {
  size = affordableSize(size);
  const std::size_t pageCount = size / hugePageSize;
  shadowPerPage_ = shadowScale != 0 ? hugePageSize / shadowScale : 0;
  std::size_t mapped = size + hugePageSize + pageCount * shadowPerPage_;
  void* range = size != 0 ? mapUnbacked(mapped, PROT_NONE) : nullptr;
  if (!range)
    return;
  spans_ = static_cast<Span*>(mapUnbacked(
      pageCount * (spansPerPage * sizeof(Span) + 2 * sizeof(SpanSet)), PROT_READ | PROT_WRITE));
  if (!spans_) {
    munmap(range, mapped);
    return;
  }
  kept_.pages = reinterpret_cast<SpanSet*>(spans_ + pageCount * spansPerPage);
  purged_.pages = kept_.pages + pageCount;
  base_ = static_cast<char*>(std::align(hugePageSize, size, range, mapped));
  shadow_ = base_ + size;
  size_ = size;
  used_ = spanSize;
}

Span* Arena::acquire() noexcept {
  Span* span = nullptr;
  {
    const Lock lock(mutex_);
    if (kept_.count != 0) {
      retention_.noteAcquired(/*wasUsedBefore=*/true);
      return &spans_[kept_.takeLowest()];
    }
    const bool wasUsedBefore = purged_.count != 0;
    span = wasUsedBefore ? &spans_[purged_.takeLowest()] : extend();
    if (!span)
      return nullptr;
    retention_.noteAcquired(wasUsedBefore);
  }
  // One call is cheaper than a fault for each page. The first spans may never be filled.
  if (offsetOf(startOf(span)) >= Retention::fewest * spanSize)
    madvise(startOf(span), spanSize, MADV_POPULATE_WRITE);
  return span;
}

Span* Arena::extend() noexcept {
  if (used_ == size_)
    return nullptr;
  if (used_ >= accessible_) {
    if (!allowAccess(base_ + accessible_, hugePageSize) ||
        !allowAccess(shadow_ + accessible_ / hugePageSize * shadowPerPage_, shadowPerPage_))
      return nullptr;
    if (accessible_ >= smallHeapSize)
      madvise(base_ + accessible_, hugePageSize, MADV_HUGEPAGE);
    accessible_ += hugePageSize;
  }
  Span* span = spanOf(base_ + used_);
  used_ += spanSize;
  return span;
}

void Arena::release(Span* span) noexcept {
  const Lock lock(mutex_);
  const auto index = static_cast<std::size_t>(span - spans_);
  kept_.add(index / spansPerPage, SpanSet{1} << index % spansPerPage);
  retention_.noteReleased();
  if (kept_.count <= retention_.limit())
    return;
  for (std::size_t page = accessible_ / hugePageSize; kept_.count > retention_.earned();)
    if (const SpanSet spans = std::exchange(kept_.pages[--page], 0))
      purge(page, spans);
}

void Arena::purge(std::size_t page, SpanSet spans) noexcept {
  kept_.count -= static_cast<std::size_t>(__builtin_popcount(spans));
  purged_.add(page, spans);
  char* start = base_ + page * hugePageSize;
  const bool isWhollyPurged = ~purged_.pages[page] == 0;
  // The kernel would in time fill the holes in again, to make a huge page.
  if (page * hugePageSize >= smallHeapSize)
    madvise(start, hugePageSize, isWhollyPurged ? MADV_HUGEPAGE : MADV_NOHUGEPAGE);
  for (std::size_t position = 0; position < spansPerPage; ++position)
    if (beforePurge_ && (spans >> position & 1))
      beforePurge_(start + position * spanSize);
  // A huge page that was faulted in for these spans has brought the purged ones back too.
  discard(start, isWhollyPurged ? purged_.pages[page] : spans);
}

} // namespace arc::detail
