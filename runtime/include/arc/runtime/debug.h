// Ways to look at counts and pools from tests and debuggers.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/object.h>
#include <arc/runtime/strong.h>

#include <cstddef>
#include <cstdint>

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

} // namespace arc::debug
