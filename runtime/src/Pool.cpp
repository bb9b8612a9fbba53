// Opens, closes and drains autorelease pools.
#include "PoolEnding.h"
#include "PoolStack.h"
#include "Stop.h"
#include "Watcher.h"

#include <arc/runtime/counting.h>
#include <arc/runtime/handoff.h>
#include <arc/runtime/pool.h>

#include <atomic>
#include <cstdlib>
#include <utility>

namespace arc {
namespace detail {

ARC_DETAIL_THREAD_LOCAL PoolStack poolStack;

namespace {

std::size_t endOf(const PoolPage* page) { return page->start + PoolPage::capacity; }

void enterPage(PoolPage* page) {
  poolStack.page = page;
  if (!hasOnlyHandOffs())
    poolTop.pageEnd = endOf(page);
  poolTop.origin =
      reinterpret_cast<std::uintptr_t>(page->entries) - page->start * sizeof(PoolEntry);
}

/// The top entry of a stack that is not empty. A page that it leaves is kept as the spare.
PoolEntry topEntry() {
  PoolPage* page = poolStack.page;
  if (ARC_DETAIL_UNLIKELY(poolTop.size == page->start)) {
    std::free(std::exchange(page->above, nullptr));
    enterPage(page->below);
  }
  return poolTop.at(poolTop.size - 1);
}

/// Any release may push more entries, so the top is read afresh each time.
void drainDownTo(std::size_t size) {
  for (settleHandOff(); poolTop.size > size; settleHandOff()) {
    const PoolEntry entry = topEntry();
    --poolTop.size;
    if (isBoundary(entry))
      --poolStack.openPools;
    else
      releaseVisibly(objectIn(entry));
  }
}

/// Searches from the top, so it costs no more than the draining that follows.
std::size_t positionOfBoundary(void* token) {
  const auto boundary = static_cast<PoolEntry>(reinterpret_cast<std::uintptr_t>(token));
  std::size_t position = isBoundary(boundary) ? poolTop.size : 0;
  for (const PoolPage* page = poolStack.page; page; page = page->below)
    while (position > page->start)
      if (page->entries[--position - page->start] == boundary)
        return position;
  stop("autoreleasePoolPop(%p): that pool was already popped, or belongs to another thread", token);
}

/// No two pools of a process have the same boundary, so a stale token matches nothing.
PoolEntry newBoundary() {
  constexpr std::uintptr_t serialsPerBatch = 1 << 16;
  static std::atomic<std::uintptr_t> firstUnused;
  if (poolStack.nextSerial % serialsPerBatch == 0)
    poolStack.nextSerial = firstUnused.fetch_add(serialsPerBatch, std::memory_order_relaxed);
  return static_cast<PoolEntry>(poolStack.nextSerial++ << 2 | BoundaryEntry);
}

PoolPage* newPage(PoolPage* below) {
  auto* page = static_cast<PoolPage*>(std::malloc(sizeof(PoolPage)));
  if (!page)
    stop("out of memory for an autorelease pool");
  page->below = below;
  page->above = nullptr;
  page->start = poolTop.size;
  return page;
}

void addPageIfFull() {
  PoolPage* page = poolStack.page;
  if (!page) {
    enterPage(newPage(nullptr));
  } else if (poolTop.size == endOf(page)) {
    if (!page->above)
      page->above = newPage(page);
    enterPage(page->above);
  }
}

} // namespace

void drainThread() {
  if (poolTop.handOff == noDrainScheduled)
    return;
  if (watcher)
    watcher->willDrainThread();
  drainDownTo(0);
  if (PoolPage* page = std::exchange(poolStack.page, nullptr)) {
    std::free(page->above);
    std::free(page);
  }
  poolTop = {};
}

void makePoolRoom() noexcept {
  if (hasOnlyHandOffs())
    scheduleDrainOfPools();
  addPageIfFull();
  poolTop.pageEnd = endOf(poolStack.page);
}

void settleHandOffSlowly() noexcept {
  const std::uintptr_t handOff = std::exchange(poolTop.handOff, 0);
  if (handOff == noDrainScheduled) {
    scheduleDrainOfHandOffs();
    return;
  }
  addPageIfFull();
  poolTop.at(poolTop.size++) = poolEntry(reinterpret_cast<const Object*>(handOff), HandOffEntry);
}

const Object* handOffAbove(std::size_t mark) noexcept {
  settleHandOff();
  if (poolTop.size <= mark)
    return nullptr;
  const PoolEntry entry = topEntry();
  return !isBoundary(entry) && entry == poolEntry(objectIn(entry), HandOffEntry) ? objectIn(entry)
                                                                                 : nullptr;
}

void claimSlowly(const Object* object, std::size_t mark) noexcept {
  if (handOffAbove(mark) == object)
    --poolTop.size;
  else
    retainObject(object);
}

} // namespace detail

void* autoreleasePoolPush() noexcept {
  const detail::PoolEntry boundary = detail::newBoundary();
  detail::pushPoolEntry(boundary);
  ++detail::poolStack.openPools;
  return reinterpret_cast<void*>(boundary);
}

void autoreleasePoolPop(void* token) noexcept {
  detail::drainDownTo(detail::positionOfBoundary(token));
}

} // namespace arc
