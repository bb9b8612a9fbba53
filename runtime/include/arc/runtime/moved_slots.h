// The moved slots that calls in progress were given as they are. A template's one text does that
// where a parameter is a reference in one instantiation and a plain pointer in another. Only the
// slot's conversion can tell the two apart, so it looks for itself here.
#pragma once

#include <arc/runtime/config.h>

namespace arc::detail {

/// Whoever lists one holds its object.
struct MovedSlot {
  const void* slot = nullptr;
  const void* object = nullptr;
  MovedSlot* older = nullptr;
  /// What points here. Fibers may end their calls in any order.
  MovedSlot** link = nullptr;
};

ARC_DETAIL_PER_THREAD(MovedSlot* newestMovedSlot, nullptr);

ARC_DETAIL_EXPORT void listMovedSlot(MovedSlot& moved) noexcept;
ARC_DETAIL_EXPORT void unlistMovedSlot(const MovedSlot& moved) noexcept;
[[gnu::pure]] ARC_DETAIL_EXPORT bool isMovedSlot(const void* slot, const void* object) noexcept;

} // namespace arc::detail
