// Moves blocks between threads' bins and the spans that they were cut from.
#include "Depot.h"

#include <algorithm>
#include <cstdint>
#include <new>
#include <utility>

namespace arc::detail {

/// Blocks that follow one another in a list, and belong to one span.
struct Depot::Run {
  FreeBlock* first;
  FreeBlock* last;
  std::size_t count;
};

namespace {

/// Cutting touches memory, so it goes a page at a time.
constexpr std::size_t bytesPerCut = 4096;

// A thread that needs again what it gave back earns room for that much more, so that in time it
// stops coming. One that gives back more than this at a stretch is shrinking, and loses the room.
constexpr std::size_t mostSurplusBytes = std::size_t{128} << 10;

std::uint16_t mostSurplus(std::size_t blockSize) {
  return static_cast<std::uint16_t>(mostSurplusBytes / blockSize);
}

bool isFullyCut(const Span* span) {
  return (span->cutCount + std::size_t{1}) * span->blockSize > spanSize;
}

bool isAvailable(const Span* span) { return span->freeCount != 0 || !isFullyCut(span); }

/// Gives a span with no free blocks some new ones, in address order.
void cut(Span* span, char* start) {
  const std::size_t size = span->blockSize;
  const std::size_t count = std::min(bytesPerCut / size, spanSize / size - span->cutCount);
  char* first = start + span->cutCount * size;
  char* last = first + (count - 1) * size;
  for (char* block = first; block != last; block += size)
    reinterpret_cast<FreeBlock*>(block)->next = reinterpret_cast<FreeBlock*>(block + size);
  span->firstFree = reinterpret_cast<FreeBlock*>(first);
  span->lastFree = reinterpret_cast<FreeBlock*>(last);
  span->freeCount = static_cast<std::uint16_t>(count);
  span->cutCount = static_cast<std::uint16_t>(span->cutCount + count);
}

} // namespace

bool Depot::fill(Bin& bin, Arena& arena, std::size_t blockSize) noexcept {
  const Lock lock(mutex_);
  if (!available_) {
    Span* span = arena.acquire();
    if (!span)
      return false;
    *span = Span{};
    span->blockSize = static_cast<std::uint16_t>(blockSize);
    link(span);
  }
  FreeBlock** end = &bin.head;
  for (std::size_t bytes = 0; available_ && bytes < bytesPerCut / 2;) {
    Span* span = available_;
    if (span->freeCount == 0)
      cut(span, arena.startOf(span));
    *end = span->firstFree;
    end = &span->lastFree->next;
    bytes += std::exchange(span->freeCount, std::uint16_t{0}) * blockSize;
    if (!isAvailable(span))
      unlink(span);
  }
  *end = nullptr;
  if (bin.surplus + bin.returned <= mostSurplus(blockSize))
    bin.surplus = static_cast<std::uint16_t>(bin.surplus + bin.returned);
  bin.returned = 0;
  bin.room = batchSize + bin.surplus;
  return true;
}

void Depot::makeRoom(Bin& bin, Arena& arena, std::size_t blockSize) noexcept {
  const bool isShrinking = bin.returned > mostSurplus(blockSize);
  takeBack(bin, arena, batchSize + (isShrinking ? std::exchange(bin.surplus, 0) : 0));
  if (!isShrinking)
    bin.returned += batchSize;
  bin.room = batchSize;
}

void Depot::empty(Bin& bin, Arena& arena) noexcept {
  takeBack(bin, arena, SIZE_MAX);
  bin = {};
}

void Depot::takeBack(Bin& bin, Arena& arena, std::size_t count) noexcept {
  if (!bin.head)
    return;
  // Both of these are disposed of after the lock is released.
  FreeBlock* foreign = nullptr;
  Span* emptied = nullptr;
  {
    const Lock lock(mutex_);
    while (bin.head && count != 0) {
      Run run{bin.head, bin.head, 1};
      const std::size_t index = arena.offsetOf(run.first) / spanSize;
      if (!arena.contains(run.first)) {
        bin.head = std::exchange(run.first->next, foreign);
        foreign = run.first;
        --count;
        continue;
      }
      for (; run.count < count && arena.offsetOf(run.last->next) / spanSize == index; ++run.count)
        run.last = run.last->next;
      bin.head = run.last->next;
      count -= run.count;
      Span* span = arena.spanOf(run.first);
      addToSpan(run, span);
      if (span->freeCount == span->cutCount) {
        unlink(span);
        span->next = std::exchange(emptied, span);
      }
    }
  }
  while (foreign)
    ::operator delete(std::exchange(foreign, foreign->next));
  while (emptied)
    arena.release(std::exchange(emptied, emptied->next));
}

void Depot::addToSpan(const Run& run, Span* span) noexcept {
  if (!isAvailable(span))
    link(span);
  if (span->freeCount == 0)
    span->lastFree = run.last;
  run.last->next = span->firstFree;
  span->firstFree = run.first;
  span->freeCount = static_cast<std::uint16_t>(span->freeCount + run.count);
}

void Depot::link(Span* span) noexcept {
  span->previous = nullptr;
  span->next = available_;
  if (available_)
    available_->previous = span;
  available_ = span;
}

void Depot::unlink(Span* span) noexcept {
  (span->previous ? span->previous->next : available_) = span->next;
  if (span->next)
    span->next->previous = span->previous;
}

} // namespace arc::detail
