// The object allocator's slow paths. Whatever the arena cannot serve goes to the global operator
// new, which also deals with failure.
#include "Arena.h"
#include "Bias.h"
#include "Checkers.h"
#include "Depot.h"
#include "Shadow.h"
#include "Startup.h"
#include "ThreadExit.h"

#include <arc/runtime/allocation.h>

#include <pthread.h>

#include <cstdlib>
#include <new>
#include <utility>

namespace arc::detail {
namespace {

constexpr std::size_t binCount = binIndex(largestSmallSize) + 1;

Depot depots[binCount];
pthread_once_t setUpOnce = PTHREAD_ONCE_INIT;

void lockForFork() {
  for (Depot& depot : depots)
    depot.mutex().lock();
  objectArena.mutex().lock();
}

void unlockAfterFork() {
  objectArena.mutex().unlock();
  for (Depot& depot : depots)
    depot.mutex().unlock();
}

void setUp() {
  if (!heapIsChecked())
    objectArena.reserve(objectArenaSize, shadowScale);
}

void returnBins() {
  Bin* bins = std::exchange(threadBins, noBins);
  for (std::size_t index = 0; index < binCount; ++index)
    depots[index].empty(bins[index], objectArena);
  std::free(bins);
}

/// Gives this thread bins of its own if it has none. False if it has to go without.
bool ensureBins() {
  if (threadBins != noBins)
    return true;
  pthread_once(&setUpOnce, setUp);
  void* bins = objectArena.base() ? std::calloc(binCount, sizeof(Bin)) : nullptr;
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
  return bin.head || depots[index].fill(bin, objectArena, index * sizeStep) ? bin.pop() : nullptr;
}

[[gnu::constructor(coreStartup)]] void guardForks() {
  if (allocatorInUse == depots && !heapIsChecked())
    pthread_atfork(lockForFork, unlockAfterFork, unlockAfterFork);
}

} // namespace

Arena objectArena(Shadow::purge);
Bin noBins[binCount];
const void* allocatorInUse = depots;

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
  depots[binIndex(size)].makeRoom(bin, objectArena, binIndex(size) * sizeStep);
  bin.push(memory);
}

void deallocateUnsized(void* memory) noexcept {
  if (!objectArena.contains(memory)) {
    ::operator delete(memory);
    return;
  }
  Bin single{nullptr, 1, 0, 0};
  single.push(memory);
  depots[binIndex(objectArena.spanOf(memory)->blockSize)].empty(single, objectArena);
}

} // namespace arc::detail
