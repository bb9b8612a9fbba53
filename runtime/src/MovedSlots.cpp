#include <arc/runtime/moved_slots.h>

namespace arc::detail {

void listMovedSlot(MovedSlot& moved) noexcept {
  moved.older = newestMovedSlot;
  if (moved.older)
    moved.older->link = &moved.older;
  moved.link = &newestMovedSlot;
  newestMovedSlot = &moved;
}

void unlistMovedSlot(MovedSlot& moved) noexcept {
  *moved.link = moved.older;
  if (moved.older)
    moved.older->link = moved.link;
  moved.link = nullptr;
}

void* claimHeirOf(const void* slot) noexcept {
  for (MovedSlot* moved = newestMovedSlot; moved; moved = moved->older)
    if (moved->slot == slot) {
      unlistMovedSlot(*moved);
      return moved->heir;
    }
  return nullptr;
}

} // namespace arc::detail
