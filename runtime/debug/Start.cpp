// Starts the reports, and passes each event to those that want it.
#include "Closures.h"
#include "Counting.h"
#include "Exit.h"
#include "Loop.h"
#include "Pools.h"
#include "Registry.h"
#include "Scan.h"
#include "Settings.h"
#include "Trace.h"
#include "Watcher.h"
#include "Zombies.h"

#include <arc/runtime/debug.h>

#include <pthread.h>

#include <atomic>
#include <cinttypes>
#include <cstdio>

namespace arc::detail {
namespace {

std::atomic<bool> watchesEveryObject;
std::atomic<std::uint64_t> lastSerial;

bool isTracing() { return !settings->tracedClasses.empty(); }
bool isWatching() { return watchesEveryObject || isTracing(); }

Record stopWatching(const Object* object) {
  if (isTracing())
    dropHeldTrace(object);
  return removeRecord(object);
}

class Reports final : public Watcher {
public:
  void willCount(const Object* object, CountChange change) noexcept override {
    if (isScanning()) {
      noteCountWhileScanning(object, change);
      return;
    }
    const Word word = loadWord(object);
    if (word & dyingFlag)
      stopIfZombieIsCounted(object, change);
    // The reference that a destructor starts with is nobody's.
    const Word count = word / oneReference - (word & dyingFlag ? 1 : 0);
    // A weak read may come too late, and then changes nothing.
    if (isTracing() && word >= oneReference)
      traceCount(object, change, count + static_cast<Word>(change));
  }

  void dispose(const Object* object) noexcept override {
    // A traced object is followed through its destructors, the last of which calls forget().
    Record record = isTracing() ? recordOf(object) : Record{};
    if (!record.origin || !record.origin->isTraced) {
      record = stopWatching(object);
      __atomic_fetch_and(ObjectAccess::word(object), ~watchedFlag, __ATOMIC_RELAXED);
    }
    if (settings->zombies && record.origin && !record.origin->type.hasOwnAllocator)
      makeZombie(record);
    else
      delete object;
  }

  void forget(const Object* object) noexcept override { stopWatching(object); }

  void madeTimer(const LoopTimer* timer) noexcept override {
    watch(timer, timer, timerType, {nullptr, 0, nextSerial()});
  }

  void willDrainThread() noexcept override {
    if (settings->pools)
      checkThreadsLastEntries();
  }

  void printOrigin(const Object* object) noexcept override {
    const Lock lock(registryMutex);
    if (const Record* record = liveRecords->find(keyOf(object)))
      std::fprintf(stderr, " #%" PRIu64 " made at %s, count %" PRId64, record->serial,
                   record->origin->madeAt().chars(), loadWord(object) / oneReference);
  }
};

Reports reports;

void installWatcher() {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, [] {
    const auto unlock = [] { registryMutex.unlock(); };
    pthread_atfork([] { registryMutex.lock(); }, unlock, unlock);
    watcher = &reports;
  });
}

void start() {
  readSettings();
  zombiesAreKept = settings->zombies;
  if (settings->wantsEveryObject())
    watchesEveryObject = true;
  if (!isWatching())
    return;
  installWatcher();
  scheduleExitReports();
}

} // namespace

void startDebugging() noexcept {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start);
}

bool watchEveryObject() noexcept {
  installWatcher();
  return watchesEveryObject = true;
}

std::uint64_t nextSerial() noexcept { return isWatching() ? ++lastSerial : 0; }

void noteConstruction(const Object* object) noexcept {
  if (isTracing() && !isScanning())
    holdTraceOf(object);
}

void watch(const Object* object, const void* whole, const WatchedType& type,
           const Birth& birth) noexcept {
  if (isScanning()) {
    noteBirthWhileScanning(type);
    return;
  }
  if (birth.serial == 0)
    return;
  const Record record = addRecord(object, whole, type, birth, !watchesEveryObject);
  if (record.origin && record.origin->isTraced)
    traceBirth(record);
  if (isTracing())
    dropHeldTrace(object);
}

void describeClosure(std::uint64_t id, const char* file, unsigned line,
                     const char* captures) noexcept {
  if (!isWatching())
    return;
  const Lock lock(registryMutex);
  addClosureSite(id, file, line, captures);
}

const Object* noteAutorelease(const Object* object) noexcept {
  if (settings->pools)
    checkAutorelease(object);
  return object;
}

} // namespace arc::detail
