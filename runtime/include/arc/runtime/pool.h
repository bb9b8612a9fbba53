// Autorelease pools: a per-thread stack of pending releases, divided by boundaries.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/hooks.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/object.h>

#include <cstddef>
#include <cstdint>

namespace arc {
namespace detail {

/// An object's address, or a pool's serial number, with an EntryKind in the low bits.
enum class PoolEntry : std::uintptr_t {};

enum EntryKind : std::uint8_t { HandOffEntry = 0, AutoreleasedEntry = 1, BoundaryEntry = 2 };

/// In place of a hand-off, in a thread that has yet to arrange for one to be drained at its end.
inline constexpr std::uintptr_t noDrainScheduled = 1;

/// The top of this thread's stack. Positions count from the bottom, across pages.
struct PoolTop {
  /// A hand-off that is the top entry, but is not in a page or counted in `size`, or else 0. Most
  /// are claimed from here.
  std::uintptr_t handOff = noDrainScheduled;
  std::size_t size = 0;
  /// The size at which the current page is full, or 0 while the thread has had only hand-offs.
  std::size_t pageEnd = 0;
  std::uintptr_t origin = 0; ///< Where position 0 would be if the current page reached down to it.

  /// Valid within the current page.
  ARC_DETAIL_INLINE PoolEntry& at(std::size_t position) const noexcept {
    return *reinterpret_cast<PoolEntry*>(origin + position * sizeof(PoolEntry));
  }
};

ARC_DETAIL_PER_THREAD(PoolTop poolTop, {});

ARC_DETAIL_EXPORT void makePoolRoom() noexcept;
ARC_DETAIL_EXPORT void settleHandOffSlowly() noexcept;

/// Puts a waiting hand-off in the pages, which are then the whole stack.
ARC_DETAIL_INLINE void settleHandOff() noexcept {
  if (ARC_DETAIL_UNLIKELY(poolTop.handOff != 0))
    settleHandOffSlowly();
}

ARC_DETAIL_INLINE PoolEntry poolEntry(const Object* object, EntryKind kind) noexcept {
  return static_cast<PoolEntry>(reinterpret_cast<std::uintptr_t>(object) + kind);
}

ARC_DETAIL_INLINE void pushPoolEntry(PoolEntry entry) noexcept {
  settleHandOff();
  const std::size_t size = poolTop.size;
  if (ARC_DETAIL_UNLIKELY(size >= poolTop.pageEnd))
    makePoolRoom();
  poolTop.at(size) = entry;
  poolTop.size = size + 1;
}

} // namespace detail

/// Opens a pool, and gives the token that closes it.
[[nodiscard]] ARC_DETAIL_EXPORT void* autoreleasePoolPush() noexcept;

/// Closes a pool and those inside it, releasing newest first. Stops the program unless the pool
/// is open on this thread.
ARC_DETAIL_EXPORT void autoreleasePoolPop(void* token) noexcept;

/// Passes a reference to the innermost pool, or to the end of the thread if there is none.
template <class T> ARC_DETAIL_INLINE constexpr T* autorelease(T* pointer) noexcept {
  if (pointer && detail::isUntagged(pointer))
    detail::pushPoolEntry(detail::poolEntry(ARC_DETAIL_POOLED(detail::ownedObjectOf(pointer)),
                                            detail::AutoreleasedEntry));
  return pointer;
}
ARC_DETAIL_INLINE constexpr std::nullptr_t autorelease(std::nullptr_t) noexcept { return nullptr; }

} // namespace arc
