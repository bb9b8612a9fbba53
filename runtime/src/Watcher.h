// How the debugging reports hear of objects. A watched object has a flag in its word that keeps it
// off the inline paths, so other objects pay nothing, and other programs link none of the reports.
#pragma once

#include <arc/runtime/object.h>

#include <cstdint>

namespace arc::detail {

class LoopTimer;

enum class CountChange : std::int8_t { Release = -1, Retain = 1 };

class Watcher {
public:
  // These are called for watched objects only.
  virtual void willCount(const Object* object, CountChange change) noexcept = 0;
  /// Takes the place of `delete`.
  virtual void dispose(const Object* object) noexcept = 0;
  /// It is being destroyed by other means than its last release.
  virtual void forget(const Object* object) noexcept = 0;

  virtual void madeTimer(const LoopTimer* timer) noexcept = 0;
  virtual void willDrainThread() noexcept = 0;
  /// Adds to the object's line in printPools().
  virtual void printOrigin(const Object* object) noexcept = 0;

protected:
  ~Watcher() = default;
};

/// Null unless a report has been asked for.
extern Watcher* watcher;

} // namespace arc::detail
