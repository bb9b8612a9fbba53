// Allocates and frees weak cells.
#include "WeakCell.h"

#include "Depot.h"
#include "Startup.h"
#include "ThreadExit.h"

#include <pthread.h>

#include <algorithm>
#include <cstddef>

namespace arc::detail {
namespace {

constexpr std::size_t arenaSize = std::size_t{1} << 32;

Depot depot;
pthread_once_t setUpOnce = PTHREAD_ONCE_INIT;
ARC_DETAIL_THREAD_LOCAL Bin bin;

/// The highest generation in each span when its memory was last returned, and so zeroed.
Generation::Number purgedGenerations[arenaSize / spanSize];

[[gnu::constructor(coreStartup)]] void guardForksIfInUse() {
  if (cellsInUse == &depot)
    WeakCell::guardForks();
}

} // namespace

Arena WeakCell::arena(rememberGenerations);
const void* cellsInUse = &depot;

void WeakCell::setUp() noexcept {
  // Cells have nowhere else to go, so a process that is short of addresses gets what it can.
  for (std::size_t size = arenaSize; size != 0 && !arena.base(); size /= 2)
    arena.reserve(size);
}

void WeakCell::guardForks() noexcept {
  static constexpr auto lockAll = [] {
    depot.mutex().lock();
    arena.mutex().lock();
  };
  static constexpr auto unlockAll = [] {
    arena.mutex().unlock();
    depot.mutex().unlock();
  };
  pthread_atfork(lockAll, unlockAll, unlockAll);
}

void WeakCell::returnBin() noexcept { depot.empty(bin, arena); }

void WeakCell::rememberGenerations(const char* span) noexcept {
  const auto* cells = reinterpret_cast<const WeakCell*>(span);
  Generation::Number& highest = purgedGenerations[arena.offsetOf(span) / spanSize];
  for (std::size_t index = 0; index < spanSize / sizeof(WeakCell); ++index)
    highest = std::max(highest, cells[index].generation_.number());
}

void* WeakCell::allocate() noexcept {
  if (ARC_DETAIL_UNLIKELY(!bin.head)) {
    pthread_once(&setUpOnce, setUp);
    atThreadExit(ThreadResource::WeakCells, returnBin);
    if (!depot.fill(bin, arena, sizeof(WeakCell)))
      return nullptr;
  }
  return bin.pop();
}

WeakCell* WeakCell::create(const Object* object, std::ptrdiff_t displacement,
                           BiasTag tag) noexcept {
  while (auto* cell = static_cast<WeakCell*>(allocate())) {
    // A cell that has used up its generations is left out for good.
    if (!cell->generation_.begin(purgedGenerations[cell->offset() / spanSize]))
      continue;
    cell->hiddenObject_ = ~reinterpret_cast<std::uintptr_t>(object);
    cell->displacement_ = displacement;
    cell->biasTag_.store(tag, std::memory_order_release);
    return cell;
  }
  return nullptr;
}

void WeakCell::expire() noexcept {
  generation_.expire(biasTag());
  if (ARC_DETAIL_UNLIKELY(bin.room == 0)) {
    atThreadExit(ThreadResource::WeakCells, returnBin);
    depot.makeRoom(bin, arena, sizeof(WeakCell));
  }
  bin.push(this);
}

} // namespace arc::detail
