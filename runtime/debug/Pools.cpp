// Each line and class is reported once, however often it runs.
#include "Pools.h"

#include "ClassName.h"
#include "PoolEntries.h"
#include "Registry.h"

#include <cstdio>

namespace arc::detail {
namespace {

Lasting<KeySet> reportedMessages;
/// The entries that have been reported as they were pushed, each by its thread and position.
Lasting<Table<const Object*>> reportedEntries;

Key keyOfEntry(std::size_t position) { return combine(keyOf(&poolStack), position); }

/// This and the next need the lock.
Text describe(const Object* object) {
  const Record* record = liveRecords->find(keyOf(object));
  Text text;
  if (record)
    text << record->origin->className << " made at " << record->origin->madeAt().view();
  else
    text << ClassName(object).text();
  return text;
}

void reportOnce(const Text& message) {
  if (reportedMessages->insert(combine(0, message.view())))
    std::fprintf(stderr, "arc: %s\n", message.chars());
}

} // namespace

void checkAutorelease(const Object* object) noexcept {
  if (poolStack.openPools > 0)
    return;
  settleHandOff();
  const CallStack stack = CallStack::here();
  std::fflush(stdout);
  const Lock lock(registryMutex);
  (*reportedEntries)[keyOfEntry(poolTop.size)] = object;
  reportOnce(Text() << "autorelease with no pool in place at " << stack.describe().view() << ": "
                    << describe(object).view());
}

void checkThreadsLastEntries() noexcept {
  std::fflush(stdout);
  const Lock lock(registryMutex);
  bool isInPool = false;
  forEachPoolEntry([&](PoolEntry entry, std::size_t position) {
    isInPool |= isBoundary(entry);
    if (isInPool)
      return;
    if ((*reportedEntries)[keyOfEntry(position)] != objectIn(entry))
      reportOnce(Text() << "autorelease with no pool in place, found when its thread ended: "
                        << describe(objectIn(entry)).view());
    reportedEntries->erase(keyOfEntry(position));
  });
}

} // namespace arc::detail
