// Reserves addresses, and decides when empty spans go back to the system.
#include "Arena.h"

#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace arc::detail {
namespace {

// Faulting a page in again costs more than making the objects on it. So a program that fills and
// empties the heap repeatedly earns a larger stock of empty spans, from 1 MiB up to 64 MiB.
constexpr std::size_t fewestKeptSpans = 16;
constexpr std::size_t mostKeptSpans = 1024;
constexpr std::size_t reacquisitionsPerKeptSpan = 4;

// Huge pages spare a large heap most of its page faults and TLB misses. One that is partly used
// wastes up to its size, so a small heap has none.
constexpr std::size_t hugePageSize = std::size_t{2} << 20;
constexpr std::size_t smallHeapSize = 2 * hugePageSize;
constexpr std::size_t growthStep = hugePageSize;

/// A reservation counts against `ulimit -v`, so it takes only a part of that.
std::size_t affordableSize(std::size_t wanted) {
  rlimit limit{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &limit);
  return std::min<std::size_t>(wanted, limit.rlim_cur / 8) / growthStep * growthStep;
}

void* mapUnbacked(std::size_t size, int protection) {
  void* memory =
      mmap(nullptr, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return memory == MAP_FAILED ? nullptr : memory;
}

void push(Span*& stack, Span* span) {
  span->next = stack;
  stack = span;
}

Span* pop(Span*& stack) {
  Span* span = stack;
  stack = span->next;
  return span;
}

} // namespace

void Arena::reserve(std::size_t size) noexcept {
  size = affordableSize(size);
  std::size_t mapped = size + hugePageSize;
  void* range = size != 0 ? mapUnbacked(mapped, PROT_NONE) : nullptr;
  if (!range)
    return;
  spans_ = static_cast<Span*>(mapUnbacked(size / spanSize * sizeof(Span), PROT_READ | PROT_WRITE));
  if (!spans_) {
    munmap(range, mapped);
    return;
  }
  base_ = static_cast<char*>(std::align(hugePageSize, size, range, mapped));
  size_ = size;
  used_ = spanSize;
}

Span* Arena::acquire() noexcept {
  Span* span = nullptr;
  {
    const Lock lock(mutex_);
    if (kept_) {
      --keptCount_;
      return pop(kept_);
    }
    reacquiredCount_ += purged_ ? 1 : 0;
    span = purged_ ? pop(purged_) : extend();
  }
  // One call is cheaper than a fault for each page. The first spans may never be filled.
  if (span && offsetOf(startOf(span)) >= fewestKeptSpans * spanSize)
    madvise(startOf(span), spanSize, MADV_POPULATE_WRITE);
  return span;
}

Span* Arena::extend() noexcept {
  if (used_ == size_)
    return nullptr;
  if (used_ >= accessible_) {
    if (mprotect(base_ + accessible_, growthStep, PROT_READ | PROT_WRITE) != 0)
      return nullptr;
    if (accessible_ >= smallHeapSize) {
      madvise(base_ + accessible_, growthStep, MADV_HUGEPAGE);
      wantsHugePages_ = true;
    }
    accessible_ += growthStep;
  }
  Span* span = spanOf(base_ + used_);
  used_ += spanSize;
  return span;
}

void Arena::release(Span* span) noexcept {
  if (keep(span))
    return;
  if (beforePurge_)
    beforePurge_(startOf(span));
  madvise(startOf(span), spanSize, MADV_DONTNEED);
  const Lock lock(mutex_);
  // The kernel would in time fill the holes in again, to make huge pages of them.
  if (std::exchange(wantsHugePages_, false))
    madvise(base_, accessible_, MADV_NOHUGEPAGE);
  push(purged_, span);
}

bool Arena::keep(Span* span) noexcept {
  const Lock lock(mutex_);
  if (keptCount_ >=
      std::min(fewestKeptSpans + reacquiredCount_ / reacquisitionsPerKeptSpan, mostKeptSpans))
    return false;
  ++keptCount_;
  push(kept_, span);
  return true;
}

} // namespace arc::detail
