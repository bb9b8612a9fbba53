// The moved slots that calls in progress were given as they are. A template's one text does that
// where a parameter is a reference in one instantiation and a plain pointer in another. Only the
// slot's conversion can tell the two apart, so it looks for itself here.
#pragma once

#include <arc/runtime/config.h>

namespace arc::detail {

struct MovedSlot {
  const void* slot = nullptr;
  /// A slot of the same type, which takes the reference over.
  void* heir = nullptr;
  MovedSlot* older = nullptr;
  /// What points here. Fibers may end their calls in any order.
  MovedSlot** link = nullptr;
};

ARC_DETAIL_PER_THREAD(MovedSlot* newestMovedSlot, nullptr);

ARC_DETAIL_EXPORT void listMovedSlot(MovedSlot& moved) noexcept;
ARC_DETAIL_EXPORT void unlistMovedSlot(MovedSlot& moved) noexcept;
/// Null unless the slot is listed. It is listed no longer.
ARC_DETAIL_EXPORT void* claimHeirOf(const void* slot) noexcept;

} // namespace arc::detail
