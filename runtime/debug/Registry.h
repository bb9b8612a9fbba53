// The watched objects that are alive, and where each came from.
#pragma once

#include "CallStack.h"
#include "Mutex.h"
#include "Table.h"

#include <arc/instrumented/reports.h>

#include <cstdint>

namespace arc::detail {

/// Guards all the tables of the reports. No code of the user's runs while it is held.
extern Mutex registryMutex;

/// One class, made at one place. It is never freed.
struct Origin {
  const char* className;
  WatchedType type;
  bool isTraced;
  /// Null if `stack` has to tell.
  const char* line;
  const CallStack* stack;

  /// Such as "main.cpp:12". It needs the lock.
  Text madeAt() const noexcept;
};

struct Record {
  const Object* object;
  const void* whole;
  const Origin* origin;
  std::uint64_t serial;
};

/// By the address of the Object.
extern Lasting<Table<Record>> liveRecords;

/// Sends every later change of the object's count to the watcher.
void flagAsWatched(const Object* object) noexcept;

/// Gives `object`'s record, whose origin is null if it has none. It takes the lock.
Record recordOf(const Object* object) noexcept;

/// Takes the lock, and gives what it removed.
Record removeRecord(const Object* object) noexcept;

/// Records an object and flags it, unless no report wants it. Gives the record, as recordOf() does.
Record addRecord(const Object* object, const void* whole, const WatchedType& type,
                 const Birth& birth, bool onlyIfTraced) noexcept;

} // namespace arc::detail
