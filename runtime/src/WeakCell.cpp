// Allocates, locks and expires weak cells.
#include "WeakCell.h"

#include "BackOff.h"
#include "Bias.h"
#include "Depot.h"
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
WeakHandle purgedGenerations[arenaSize / spanSize];

} // namespace

Arena WeakCell::arena(rememberGenerations);
std::uint32_t WeakCell::lockMark = 1;

void WeakCell::setUp() noexcept {
  arena.reserve(arenaSize);
  static constexpr auto lockAll = [] {
    depot.mutex().lock();
    arena.mutex().lock();
  };
  static constexpr auto unlockAll = [] {
    arena.mutex().unlock();
    depot.mutex().unlock();
  };
  pthread_atfork(lockAll, unlockAll, [] {
    lockMark += 2;
    unlockAll();
  });
}

void WeakCell::returnBin() noexcept { depot.empty(bin, arena); }

void WeakCell::rememberGenerations(const char* span) noexcept {
  const auto* cells = reinterpret_cast<const WeakCell*>(span);
  WeakHandle& highest = purgedGenerations[arena.offsetOf(span) / spanSize];
  for (std::size_t index = 0; index < spanSize / sizeof(WeakCell); ++index)
    highest = std::max(highest, cells[index].generationBits());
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
  constexpr WeakHandle lastGeneration = INTPTR_MAX & generationMask;
  while (auto* cell = static_cast<WeakCell*>(allocate())) {
    WeakHandle generation = cell->generationBits();
    if (generation == 0)
      generation = purgedGenerations[cell->offset() / spanSize];
    // Generations never wrap: a cell that has used them all is left out for good.
    if (generation == lastGeneration)
      continue;
    cell->hiddenObject_ = ~reinterpret_cast<std::uintptr_t>(object);
    cell->displacement_ = displacement;
    cell->biasTag_.store(tag, std::memory_order_release);
    cell->unlock((generation + oneGeneration) | cell->offset());
    return cell;
  }
  return nullptr;
}

void WeakCell::expire() noexcept {
  const WeakHandle own = handle();
  BiasRecord* record = threadBias;
  const bool biased = enterBias(record, biasTag());
  if (!biased)
    lock(own);
  unlock(own & generationMask);
  if (biased)
    leaveBias(record);
  if (ARC_DETAIL_UNLIKELY(bin.room == 0)) {
    atThreadExit(ThreadResource::WeakCells, returnBin);
    depot.makeRoom(bin, arena, sizeof(WeakCell));
  }
  bin.push(this);
}

bool WeakCell::lock(WeakHandle handle) noexcept {
  const BiasTag tag = biasTag();
  const WeakHandle generation = handle & generationMask;
  for (unsigned attempt = 0;; ++attempt) {
    WeakHandle seen = state_.load(std::memory_order_relaxed);
    const auto mark = static_cast<std::uint32_t>(seen);
    if ((seen & generationMask) != generation || mark == 0)
      return false;
    endBias(tag);
    // Any other mark is the unlocked offset, or a lock whose holder did not survive a fork.
    if (mark != lockMark &&
        state_.compare_exchange_strong(seen, generation | lockMark, std::memory_order_acquire,
                                       std::memory_order_relaxed)) {
      biasTag_.store(noTag, std::memory_order_release);
      return true;
    }
    backOff(attempt);
  }
}

} // namespace arc::detail
