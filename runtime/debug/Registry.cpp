// Keeps the records of live objects. Each copies its texts, which a library takes with it when it
// is unloaded.
#include "Registry.h"

#include "ClassName.h"
#include "Closures.h"
#include "Counting.h"
#include "Settings.h"

#include <string_view>

namespace arc::detail {
namespace {

Lasting<Table<const Origin*>> origins;

const char* nameOf(const WatchedType& type) {
  if (type.role != WatchedType::Role::Object)
    return type.role == WatchedType::Role::Block ? "block" : "__block variable";
  const ClassName spelled = ClassName::fromSignature(type.signature);
  Text name;
  // Each compiler has its own word for an unnamed namespace.
  for (std::string_view rest = spelled.text(); !rest.empty();)
    if (!consume(rest, "{anonymous}::") && !consume(rest, "(anonymous namespace)::")) {
      name << std::string_view(&rest.front(), 1);
      rest.remove_prefix(1);
    }
  return keepText(name.view());
}

const Origin* makeOrigin(const WatchedType& type, const char* line, const CallStack* stack) {
  const char* name = nameOf(type);
  return keepForever(Origin{name, type, settings->traces(name), line, stack});
}

const Origin* originAt(const WatchedType& type, const char* file, unsigned line) {
  const Origin*& origin = (*origins)[combine(combine(keyOf(&type), keyOf(file)), line)];
  if (!origin)
    origin = makeOrigin(type, keepText((Text() << file << ":" << line).view()), nullptr);
  return origin;
}

/// For what the runtime makes. A block counts as made where its literal is.
const Origin* originOfCall(const WatchedType& type) {
  const ClosureSite* literal = closureSite(type.closure);
  const CallStack* stack = literal ? nullptr : CallStack::here().kept();
  const Origin*& origin = (*origins)[combine(keyOf(&type), keyOf(stack))];
  if (!origin)
    origin = makeOrigin(type, literal ? literal->line : nullptr, stack);
  return origin;
}

} // namespace

Mutex registryMutex;
Lasting<Table<Record>> liveRecords;

void flagAsWatched(const Object* object) noexcept {
  endBias(biasTagOf(loadWord(object)));
  __atomic_fetch_and(ObjectAccess::word(object), ~biasedFlag, __ATOMIC_ACQ_REL);
  __atomic_fetch_or(ObjectAccess::word(object), watchedFlag, __ATOMIC_ACQ_REL);
}

Text Origin::madeAt() const noexcept {
  return line ? std::move(Text() << line) : stack->describe();
}

Record recordOf(const Object* object) noexcept {
  const Lock lock(registryMutex);
  const Record* record = liveRecords->find(keyOf(object));
  return record ? *record : Record{};
}

Record removeRecord(const Object* object) noexcept {
  const Lock lock(registryMutex);
  const Record record = (*liveRecords)[keyOf(object)];
  liveRecords->erase(keyOf(object));
  return record;
}

Record addRecord(const Object* object, const void* whole, const WatchedType& type,
                 const Birth& birth, bool onlyIfTraced) noexcept {
  const Lock lock(registryMutex);
  const Origin* origin = birth.file ? originAt(type, birth.file, birth.line) : originOfCall(type);
  if (isImmortal(loadWord(object)) || (onlyIfTraced && !origin->isTraced))
    return {};
  flagAsWatched(object);
  return (*liveRecords)[keyOf(object)] = {object, whole, origin, birth.serial};
}

} // namespace arc::detail
