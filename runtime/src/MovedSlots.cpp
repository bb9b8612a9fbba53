#include <arc/runtime/moved_slots.h>

namespace arc::detail {

void listMovedSlot(MovedSlot& moved) noexcept {
  moved.older = newestMovedSlot;
  if (moved.older)
    moved.older->link = &moved.older;
  moved.link = &newestMovedSlot;
  newestMovedSlot = &moved;
}

void unlistMovedSlot(const MovedSlot& moved) noexcept {
  *moved.link = moved.older;
  if (moved.older)
    moved.older->link = moved.link;
}

bool isMovedSlot(const void* slot, const void* object) noexcept {
  for (const MovedSlot* moved = newestMovedSlot; moved; moved = moved->older)
    if (moved->slot == slot && moved->object == object)
      return true;
  return false;
}

} // namespace arc::detail
