// Ways to look at counts, pools and leaks from tests and debuggers.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/object.h>
#include <arc/runtime/strong.h>

#include <cstddef>
#include <cstdint>
#include <cstdio>

namespace arc::debug {

/// What a check makes of a repeating timer that is on a cycle, and still scheduled.
enum class Timers : std::uint8_t {
  Running,  ///< It may yet fire and invalidate itself, so what it holds has not leaked.
  Abandoned ///< The work is over, and it should have been invalidated.
};

} // namespace arc::debug

namespace arc::detail {

/// Has every object watched from now on, whatever ARC_DEBUG says.
ARC_DETAIL_EXPORT bool watchEveryObject() noexcept;

/// A function template that names this has objects watched in each program that calls it.
template <class> inline const bool everyObjectIsWatched = watchEveryObject();

ARC_DETAIL_EXPORT std::size_t reportNewLeaks(std::FILE* stream, debug::Timers timers) noexcept;
ARC_DETAIL_EXPORT void reportLiveObjects(std::FILE* stream) noexcept;
ARC_DETAIL_EXPORT void reportGraph(std::FILE* stream) noexcept;

} // namespace arc::detail

namespace arc::debug {

/// What retainCount() gives for immortal objects and tagged values.
inline constexpr std::size_t uncounted = SIZE_MAX;

inline bool isTagged(const void* pointer) noexcept {
  return reinterpret_cast<std::intptr_t>(pointer) < 0;
}

/// The number of strong references, those in pools included. Zero for nil.
template <class T> std::size_t retainCount(const T* pointer) noexcept {
  if (!pointer)
    return 0;
  if (!detail::isUntagged(pointer))
    return uncounted;
  const detail::Word word =
      __atomic_load_n(detail::ObjectAccess::word(arc::objectOf(pointer)), __ATOMIC_RELAXED);
  return word < 0 ? uncounted : static_cast<std::size_t>(word / detail::oneReference);
}
template <class T> std::size_t retainCount(const Strong<T>& slot) noexcept {
  return debug::retainCount(slot.get());
}
inline std::size_t retainCount(std::nullptr_t) noexcept { return 0; }

/// How many releases wait in this thread's pools.
ARC_DETAIL_EXPORT std::size_t pendingReleases() noexcept;

/// Lists this thread's pages, pool boundaries and objects on standard error, oldest first.
ARC_DETAIL_EXPORT void printPools() noexcept;

// These know the objects that are made in files built with --arc-debug. They need no switch.

/// Prints the cycles that have leaked since the last call, and gives the number of objects lost.
template <class T = void>
std::size_t checkLeaks(std::FILE* stream = stderr, Timers timers = Timers::Running) noexcept {
  static_cast<void>(&detail::everyObjectIsWatched<T>);
  return detail::reportNewLeaks(stream, timers);
}

/// Counts the live objects by class, and by the line that made them.
template <class T = void> void printLiveObjects(std::FILE* stream = stderr) noexcept {
  static_cast<void>(&detail::everyObjectIsWatched<T>);
  detail::reportLiveObjects(stream);
}

/// Writes the live objects and their strong references for Graphviz, with leaks in red.
template <class T = void> void printGraph(std::FILE* stream) noexcept {
  static_cast<void>(&detail::everyObjectIsWatched<T>);
  detail::reportGraph(stream);
}

} // namespace arc::debug
