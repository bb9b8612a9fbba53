// A revocation costs microseconds, so it ends the bias of all the objects that have the tag, and
// threads then wait for new ones for many times as long as it took. Revocations thus take a bounded
// share of the time, however often objects are shared, and whatever they cost on this machine.
#include "Bias.h"

#include "BackOff.h"
#include "Clock.h"
#include "Startup.h"
#include "Stop.h"
#include "ThreadExit.h"

#include <linux/membarrier.h>
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

namespace arc::detail {
namespace {

constexpr BiasTag oneEpoch = oneRecord * recordCount;
constexpr Nanoseconds waitPerRevocationTime = 16;
/// One that takes longer was preempted, which says little of what the next one will cost.
constexpr Nanoseconds longestRevocation = oneSecond / 2000;
constexpr Nanoseconds longestWait = oneSecond;
constexpr std::int64_t workBetweenLooksAtClock = 64;
constexpr std::int64_t workWithoutTag = 1 << 20;
constexpr std::int64_t never = INT64_MAX;

// Records outlive their threads, so that a revoker needs no lock.
BiasRecord records[recordCount];
std::atomic<bool> recordIsTaken[recordCount];

/// One for the process, since a revocation interrupts every running thread.
std::atomic<Nanoseconds> nextRenewal;
std::atomic<std::uint32_t> revokedTags;

pthread_once_t setUpOnce = PTHREAD_ONCE_INIT;
bool canRevoke;

bool membarrier(int command) { return syscall(SYS_membarrier, command, 0, 0) == 0; }

std::size_t indexOf(const BiasRecord* record) { return static_cast<std::size_t>(record - records); }

bool hasEpochsLeft(const BiasRecord& record) {
  return __atomic_load_n(&record.tag, __ATOMIC_RELAXED) <= UINT32_MAX - oneEpoch;
}

/// For a record whose thread is this one, or is gone, so that there is no store to wait for.
void giveUp(BiasRecord& record) {
  __atomic_fetch_or(&record.tag, revokedBits, __ATOMIC_RELAXED);
  leaveBias(&record);
  liveTags[indexOf(&record)].store(noTag, std::memory_order_release);
  recordIsTaken[indexOf(&record)] = !hasEpochsLeft(record);
}

void giveUpOwnRecord() {
  if (threadBias != &noRecord)
    giveUp(*std::exchange(threadBias, &noRecord));
}

void giveUpOthersAfterFork() {
  for (BiasRecord& record : records)
    if (&record != threadBias && recordIsTaken[indexOf(&record)])
      giveUp(record);
}

BiasRecord* takeRecord() {
  for (std::atomic<bool>& taken : recordIsTaken)
    if (!taken.load(std::memory_order_relaxed) && !taken.exchange(true))
      return &records[&taken - recordIsTaken];
  return nullptr;
}

void issueTag(BiasRecord& record) {
  const BiasTag epoch = __atomic_load_n(&record.tag, __ATOMIC_RELAXED) / oneEpoch + 1;
  const auto tag = static_cast<BiasTag>(std::size_t{epoch} * oneEpoch +
                                        indexOf(&record) * oneRecord + biasedFlag);
  liveTags[indexOf(&record)].store(tag, std::memory_order_release);
  __atomic_store_n(&record.tag, tag, __ATOMIC_RELAXED);
  newWord = oneReference | tag;
}

/// No tag is issued twice, so the wait grows as they are used up. They then last for a year.
Nanoseconds rationedWait() {
  constexpr double tagCount = UINT32_MAX / double{oneRecord};
  const double used = revokedTags.fetch_add(1, std::memory_order_relaxed) / tagCount;
  return durationOf(used * used * used);
}

/// Revokers that race here may lose each other's share, which only brings a renewal forward.
void postponeRenewals(Nanoseconds start) {
  const Nanoseconds end = now();
  const Nanoseconds wait =
      std::max(std::min(end - start, longestRevocation) * waitPerRevocationTime, rationedWait());
  const Nanoseconds from = std::max(end, nextRenewal.load(std::memory_order_relaxed));
  nextRenewal.store(std::min(from + wait, end + longestWait), std::memory_order_relaxed);
}

// Registering takes milliseconds once a process has threads, so it is done at load time.
[[gnu::constructor(coreStartup)]] void setUp() {
  pthread_once(&setUpOnce, [] {
    canRevoke = membarrier(MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED) &&
                pthread_atfork(nullptr, nullptr, giveUpOthersAfterFork) == 0;
  });
}

} // namespace

BiasRecord noRecord{revokedBits, false};
ARC_DETAIL_THREAD_LOCAL std::int64_t workUntilRenewal = 0;
std::atomic<BiasTag> liveTags[recordCount];

void revoke(BiasTag tag) noexcept {
  const Nanoseconds start = now();
  // Threads that revoke at once each take every step, so that none waits for another.
  BiasRecord& record = records[recordIndex(tag)];
  BiasTag expected = tag;
  __atomic_compare_exchange_n(&record.tag, &expected, tag | revokedBits, false, __ATOMIC_SEQ_CST,
                              __ATOMIC_SEQ_CST);
  if (!membarrier(MEMBARRIER_CMD_PRIVATE_EXPEDITED))
    stop("membarrier() is no longer allowed, but it is needed to share objects between threads");
  for (unsigned attempt = 0; __atomic_load_n(&record.storing, __ATOMIC_ACQUIRE); ++attempt)
    backOff(attempt);
  liveTags[recordIndex(tag)].compare_exchange_strong(tag, noTag);
  postponeRenewals(start);
}

void renewBias() noexcept {
  workUntilRenewal = workBetweenLooksAtClock;
  if (threadBias != &noRecord && now() < nextRenewal.load(std::memory_order_relaxed))
    return;
  setUp();
  giveUpOwnRecord();
  BiasRecord* record = takeRecord();
  if (!record || !canRevoke)
    workUntilRenewal = workWithoutTag;
  if (!record)
    return;
  // Every count writes to the record, so a thread that can have no tag still needs its own.
  if (canRevoke)
    issueTag(*record);
  else
    __atomic_fetch_or(&record->tag, revokedBits, __ATOMIC_RELAXED);
  threadBias = record;
  atThreadExit(ThreadResource::Bias, [] {
    giveUpOwnRecord();
    workUntilRenewal = never;
  });
}

} // namespace arc::detail
