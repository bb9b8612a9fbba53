// The object allocator's slow paths. Whatever the arena cannot serve goes to the global operator
// new, which also deals with failure.
#include "Arena.h"
#include "Bias.h"
#include "Checkers.h"
#include "Depot.h"
#include "ThreadExit.h"

#include <arc/runtime/allocation.h>

#include <pthread.h>

#include <cstdlib>
#include <new>
#include <utility>

namespace arc::detail {
namespace {

constexpr std::size_t binCount = binIndex(largestSmallSize) + 1;
constexpr std::size_t arenaSize = std::size_t{32} << 30;

Arena arena;
Depot depots[binCount];
Bin noBins[binCount];
pthread_once_t setUpOnce = PTHREAD_ONCE_INIT;

void lockForFork() {
  for (Depot& depot : depots)
    depot.mutex().lock();
  arena.mutex().lock();
}

void unlockAfterFork() {
  arena.mutex().unlock();
  for (Depot& depot : depots)
    depot.mutex().unlock();
}

void setUp() {
  if (heapIsChecked())
    return;
  arena.reserve(arenaSize);
  pthread_atfork(lockForFork, unlockAfterFork, unlockAfterFork);
}

void returnBins() {
  Bin* bins = std::exchange(threadBins, noBins);
  for (std::size_t index = 0; index < binCount; ++index)
    depots[index].empty(bins[index], arena);
  std::free(bins);
}

/// Gives this thread bins of its own if it has none. False if it has to go without.
bool ensureBins() {
  if (threadBins != noBins)
    return true;
  pthread_once(&setUpOnce, setUp);
  void* bins = arena.base() ? std::calloc(binCount, sizeof(Bin)) : nullptr;
  if (!bins)
    return false;
  threadBins = static_cast<Bin*>(bins);
  atThreadExit(ThreadResource::Blocks, returnBins);
  return true;
}

void* allocateFromArena(std::size_t size) {
  noteUnbiasedWork(); // A thread's first object comes this way, just before it takes the tag.
  if (size == 0 || size > largestSmallSize || !ensureBins())
    return nullptr;
  const std::size_t index = binIndex(size);
  Bin& bin = threadBins[index];
  return bin.head || depots[index].fill(bin, arena, index * sizeStep) ? bin.pop() : nullptr;
}

} // namespace

ARC_DETAIL_THREAD_LOCAL Bin* threadBins = noBins;

void* allocateSlowly(std::size_t size) {
  void* memory = allocateFromArena(size);
  return memory ? memory : ::operator new(size);
}

void* allocateOrNull(std::size_t size) noexcept {
  void* memory = allocateFromArena(size);
  return memory ? memory : ::operator new(size, std::nothrow);
}

void deallocateSlowly(void* memory, std::size_t size) noexcept {
  if (size > largestSmallSize || !ensureBins()) {
    deallocateUnsized(memory);
    return;
  }
  Bin& bin = threadBins[binIndex(size)];
  depots[binIndex(size)].makeRoom(bin, arena, binIndex(size) * sizeStep);
  bin.push(memory);
}

void deallocateUnsized(void* memory) noexcept {
  pthread_once(&setUpOnce, setUp);
  if (!arena.contains(memory)) {
    ::operator delete(memory);
    return;
  }
  Bin single{nullptr, 1, 0, 0};
  single.push(memory);
  depots[binIndex(arena.spanOf(memory)->blockSize)].empty(single, arena);
}

} // namespace arc::detail
