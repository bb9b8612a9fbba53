// An object that an ordinary file makes may run an instrumented constructor, and is then never
// recorded. So only a limited number of changes wait for each.
#include "Trace.h"

#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <new>

namespace arc::detail {
namespace {

constexpr std::size_t mostHeldChanges = 1000;

struct Change {
  CountChange change;
  Word newCount;
  const CallStack* stack;
};

using Changes = Vector<Change>;
Lasting<Table<Changes*>> heldChanges;

void print(const Record& record, const char* event, const Text& line, Word count) {
  std::fprintf(stderr, "arc: %s #%" PRIu64 " %s at %s, count %" PRId64 "\n",
               record.origin->className, record.serial, event, line.chars(), count);
}

void print(const Record& record, const Change& change) {
  print(record, change.change == CountChange::Retain ? "retained" : "released",
        change.stack->describe(), change.newCount);
}

} // namespace

void holdTraceOf(const Object* object) noexcept {
  const Lock lock(registryMutex);
  flagAsWatched(object);
  // Not the global operator new, which the user may have replaced.
  (*heldChanges)[keyOf(object)] = new (reallocateOrStop(nullptr, sizeof(Changes))) Changes;
}

void dropHeldTrace(const Object* object) noexcept {
  const Lock lock(registryMutex);
  if (Changes* const* changes = heldChanges->find(keyOf(object))) {
    (*changes)->~Changes();
    std::free(*changes);
  }
  heldChanges->erase(keyOf(object));
}

void traceBirth(const Record& record) noexcept {
  std::fflush(stdout);
  const Lock lock(registryMutex);
  print(record, "made", record.origin->madeAt(), 1);
  if (Changes* const* changes = heldChanges->find(keyOf(record.object)))
    for (const Change& change : **changes)
      print(record, change);
}

void traceCount(const Object* object, CountChange change, Word newCount) noexcept {
  if (const Record record = recordOf(object); record.origin) {
    if (!record.origin->isTraced)
      return;
    const CallStack stack = CallStack::here();
    std::fflush(stdout);
    const Lock lock(registryMutex);
    print(record, {change, newCount, &stack});
    return;
  }
  const Lock lock(registryMutex);
  if (Changes* const* changes = heldChanges->find(keyOf(object));
      changes && (*changes)->size() < mostHeldChanges)
    (*changes)->push({change, newCount, CallStack::here().kept()});
}

} // namespace arc::detail
