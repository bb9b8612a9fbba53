// A template's argument that must stay a slot, since one instantiation binds a reference to it,
// and that another instantiation passes to a plain pointer.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/moved_slots.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <type_traits>

namespace arc {
namespace detail {

/// Holds the slot's object for the call.
template <class T, class Reference> struct PassedSlot {
  Reference slot;
  Strong<T> held = arc::adopt(arc::retain(slot.get()));
};

/// A moved slot is also emptied, if the call converts it.
template <class T> struct PassedSlot<T, Strong<T>&&> {
  ARC_DETAIL_INLINE constexpr PassedSlot(Strong<T>&& moved) noexcept
      : slot(static_cast<Strong<T>&&>(moved)) {
    if (!__builtin_is_constant_evaluated())
      detail::listMovedSlot(entry);
  }
  PassedSlot(const PassedSlot&) = delete;
  ARC_DETAIL_INLINE ARC_DETAIL_CONSTEXPR_DESTRUCTOR ~PassedSlot() {
    if (entry.link)
      detail::unlistMovedSlot(entry);
  }

  Strong<T>&& slot;
  Strong<T> held = arc::adopt(arc::retain(slot.get()));
  MovedSlot entry{&slot, slot.get()};
};

} // namespace detail

/// `(AsSlot(), (HoldArgument(), value))` gives the value again. Anything but a strong slot meets
/// the built-in comma twice.
struct HoldArgument {
  template <class Slot, class T = Pointee<detail::Bare<Slot>>,
            class = std::enable_if_t<std::is_same_v<detail::Bare<Slot>, Strong<T>>>>
  ARC_DETAIL_INLINE constexpr detail::PassedSlot<T, Slot&&> operator,(Slot&& slot) const noexcept {
    return {static_cast<Slot&&>(slot)};
  }
};
struct AsSlot {
  template <class T, class Reference>
  ARC_DETAIL_INLINE constexpr Reference operator,(
      detail::PassedSlot<T, Reference>&& passed) const noexcept {
    return static_cast<Reference>(passed.slot);
  }
};

} // namespace arc
