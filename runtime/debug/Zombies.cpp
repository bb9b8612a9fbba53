// A zombie's bytes stay as its destructor left them, since a cast to a virtual base reads them.
#include "Zombies.h"

#include "Stop.h"

namespace arc::detail {
namespace {

constexpr std::size_t callersShown = 2;

struct Zombie {
  Record record;
  const CallStack* death;
};

Lasting<Table<Zombie>> zombies;

/// `findPlace` is called only for a zombie, with the lock held.
template <class FindPlace>
void stopOnUse(const Object* object, const char* use, FindPlace findPlace) {
  Text message;
  {
    const Lock lock(registryMutex);
    const Zombie* zombie = zombies->find(keyOf(object));
    if (!zombie)
      return;
    const Origin& origin = *zombie->record.origin;
    message << "a dead " << origin.className << " is " << use << " at " << findPlace().view()
            << "\n  it was made at " << origin.madeAt().view() << "\n  it died at "
            << zombie->death->describe(callersShown).view();
  }
  stop("%s", message.chars());
}

} // namespace

bool zombiesAreKept;

void makeZombie(const Record& record) noexcept {
  const CallStack death = CallStack::here();
  Word* word = ObjectAccess::word(record.object);
  record.object->~Object();
  const Lock lock(registryMutex);
  (*zombies)[keyOf(record.object)] = {record, death.kept()};
  __atomic_store_n(word, oneReference | dyingFlag | watchedFlag, __ATOMIC_RELAXED);
}

void stopIfZombieIsCounted(const Object* object, CountChange change) noexcept {
  stopOnUse(object, change == CountChange::Retain ? "retained" : "released",
            [] { return CallStack::here().describe(callersShown); });
}

void stopIfZombie(const Object* object, const char* file, unsigned line) noexcept {
  stopOnUse(object, "used", [&] { return std::move(Text() << file << ":" << line); });
}

} // namespace arc::detail
