// Returning an unowned result without leaving it in a pool. The callee pushes it as a hand-off;
// a caller that wants it pops it again, and for any other caller it is an ordinary autorelease.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/pool.h>
#include <arc/runtime/strong.h>

#include <cstddef>
#include <cstdint>

namespace arc {
namespace detail {

/// Finishes claim() where the call has left entries in the pool's pages.
ARC_DETAIL_EXPORT void claimSlowly(const Object* object, std::size_t mark) noexcept;

ARC_DETAIL_INLINE void handOff(const Object* object) noexcept {
  settleHandOff();
  poolTop.handOff = reinterpret_cast<std::uintptr_t>(object);
}

/// Takes the object's hand-off if it is the top entry and lies above the mark, and else retains.
ARC_DETAIL_INLINE void claim(const Object* object, std::size_t mark) noexcept {
  if (poolTop.handOff == reinterpret_cast<std::uintptr_t>(object))
    poolTop.handOff = 0;
  else if (ARC_DETAIL_LIKELY(poolTop.size == mark))
    retainObject(object);
  else
    claimSlowly(object, mark);
}

template <class T>
ARC_DETAIL_INLINE void claimPointee(const T* pointer, std::size_t mark) noexcept {
  if constexpr (isForeign<T>) {
    const bool callLeftEntries = poolTop.handOff > noDrainScheduled || poolTop.size != mark;
    if (!callLeftEntries || !claimBox(detail::rootOf(pointer), mark))
      detail::retainPointee(pointer);
  } else {
    claim(marker::upcast(pointer, 0), mark);
  }
}

template <class T> struct MarkedResult {
  T* pointer;
  std::size_t mark;
};

/// The size of the pool stack before a call. A hand-off below it belongs to an earlier call, whose
/// caller relies on the pool to hold it.
struct PoolMark {
  std::size_t size;

  template <class T>
  ARC_DETAIL_INLINE constexpr MarkedResult<T> operator>>(T* result) const noexcept {
    return {result, size};
  }
  template <class T>
  ARC_DETAIL_INLINE constexpr Strong<T>&& operator>>(Strong<T>&& result) const noexcept {
    return static_cast<Strong<T>&&>(result);
  }
};

} // namespace detail

/// Takes an owned pointer, and gives the unowned one to return.
template <class T> ARC_DETAIL_INLINE constexpr T* autoreleaseReturnValue(T* owned) noexcept {
  if (owned && detail::isUntagged(owned))
    detail::handOff(detail::ownedObjectOf(owned));
  return owned;
}
ARC_DETAIL_INLINE constexpr std::nullptr_t autoreleaseReturnValue(std::nullptr_t) noexcept {
  return nullptr;
}

/// Begins `retainAutoreleasedReturnValue(mark() >> call())`. The left of >> is evaluated first.
ARC_DETAIL_INLINE constexpr detail::PoolMark mark() noexcept {
  if (__builtin_is_constant_evaluated())
    return {0};
  detail::settleHandOff();
  return {detail::poolTop.size};
}

/// Gives an owned pointer to a call's result, claiming only a hand-off that the call made.
template <class T>
ARC_DETAIL_INLINE constexpr T*
retainAutoreleasedReturnValue(detail::MarkedResult<T> result) noexcept {
  if (result.pointer && detail::isUntagged(result.pointer))
    detail::claimPointee(result.pointer, result.mark);
  return result.pointer;
}

/// The same with no mark: it claims a hand-off of the object on top of the pool, however old.
template <class T>
ARC_DETAIL_INLINE constexpr T* retainAutoreleasedReturnValue(T* result) noexcept {
  return arc::retainAutoreleasedReturnValue(detail::MarkedResult<T>{result, 0});
}

template <class T>
ARC_DETAIL_INLINE constexpr T* retainAutoreleasedReturnValue(Strong<T>&& result) noexcept {
  return arc::retain(static_cast<Strong<T>&&>(result));
}

template <class T, class Handle> constexpr T* detail::claimConverted(Handle&& handle) {
  return arc::retainAutoreleasedReturnValue(arc::mark() >> +static_cast<Handle&&>(handle));
}

} // namespace arc
