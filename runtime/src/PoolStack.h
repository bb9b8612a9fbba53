// The linked pages under a thread's pool stack, whose top is the inline poolTop.
#pragma once

#include <arc/runtime/object.h>
#include <arc/runtime/pool.h>

#include <cstddef>
#include <cstdint>

namespace arc::detail {

struct PoolPage {
  static constexpr std::size_t capacity = 508;

  PoolPage* below;
  PoolPage* above;
  std::size_t start; ///< The position of its first entry. Every page below it is full.
  PoolEntry entries[capacity];
};

struct PoolStack {
  PoolPage* page; ///< The one that poolTop describes. At most one spare lies above it.
  std::size_t openPools;
  std::uintptr_t nextSerial;
};

extern ARC_DETAIL_THREAD_LOCAL PoolStack poolStack;

/// Whether the thread has yet to open a pool or autorelease anything.
inline bool hasOnlyHandOffs() noexcept { return poolTop.pageEnd == 0; }

/// Leaves the thread as if it had never used a pool, so that later destructors still can.
void drainThread();

/// The object of the top entry, if that is a hand-off and lies above the mark. It is then in a
/// page.
const Object* handOffAbove(std::size_t mark) noexcept;

inline bool isBoundary(PoolEntry entry) noexcept {
  return (static_cast<std::uintptr_t>(entry) & BoundaryEntry) != 0;
}

inline const Object* objectIn(PoolEntry entry) noexcept {
  return reinterpret_cast<const Object*>(static_cast<std::uintptr_t>(entry) &
                                         ~std::uintptr_t{AutoreleasedEntry});
}

} // namespace arc::detail
