// A template's argument that is a slot for one instantiation's callee, and a held value for
// another's. Here the host compiler tells which is which, so each gets only what it asks for.
#pragma once

#include <arc/lowered/signature.h>
#include <arc/runtime/config.h>
#include <arc/runtime/property.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>
#include <arc/runtime/weak.h>

#include <type_traits>
#include <utility>

namespace arc {
namespace detail {

/// Converts to the slot, or to its value, which it then holds. Kind is the slot's type, from which
/// argument-dependent lookup finds what it would for the slot.
template <class Reference, class Kind = Bare<Reference>> struct SlotOrValue {
  using T = Pointee<Kind>;

  ARC_DETAIL_INLINE constexpr operator Reference() noexcept {
    return std::forward<Reference>(slot);
  }
  ARC_DETAIL_INLINE constexpr operator T*() noexcept { return hold(); }
  template <class U, class = IfConverts<T, U>,
            class = std::enable_if_t<!std::is_base_of_v<Strong<U>, Kind>>>
  ARC_DETAIL_INLINE constexpr operator Strong<U>() noexcept {
    return hold();
  }
  template <class U, class = IfConverts<T, U>,
            class = std::enable_if_t<!std::is_same_v<Weak<U>, Kind>>>
  ARC_DETAIL_INLINE constexpr operator Weak<U>() const {
    return std::as_const(slot);
  }
  /// Without this a slot would take it for a handle, and could be made from it in a second way.
  void operator+() const = delete;

  ARC_DETAIL_INLINE constexpr T* hold() noexcept {
    return (held = arc::adopt(arc::retain(std::forward<Reference>(slot)))).get();
  }

  Reference slot;
  Strong<T> held = nullptr;
};

template <class Kind, class Result, class... Parameters>
constexpr bool takesSlot(CallTypes<Result, Parameters...>) noexcept {
  return (... || (std::is_reference_v<Parameters> && std::is_base_of_v<Bare<Parameters>, Kind>));
}

} // namespace detail

/// `(AsParameter(), slot)` is for callees that deduce nothing from it. Anything but a strong or
/// weak slot meets the built-in comma.
struct AsParameter {
  template <class Slot, class = std::enable_if_t<detail::isOwningType<detail::Bare<Slot>>>>
  ARC_DETAIL_INLINE constexpr detail::SlotOrValue<Slot&&> operator,(Slot&& slot) const noexcept {
    return {static_cast<Slot&&>(slot)};
  }
};

/// `(AsValue(), (ReadFor<Callee>(), slot))` gives the slot's held value if the callee has just one
/// signature, and no reference to such a slot in it. Otherwise it meets the built-in comma twice.
template <class Callee> struct ReadFor {
  template <class Slot, class Kind = detail::Bare<Slot>,
            class Called = std::remove_pointer_t<Plain<detail::Bare<Callee>>>,
            class = std::enable_if_t<detail::isOwningType<Kind>>,
            class = std::enable_if_t<!detail::takesSlot<Kind>(detail::OnlySignature<Called>())>>
  ARC_DETAIL_INLINE constexpr detail::SlotOrValue<Slot&&> operator,(Slot&& slot) const noexcept {
    return {static_cast<Slot&&>(slot)};
  }
};
struct AsValue {
  template <class Reference>
  ARC_DETAIL_INLINE constexpr auto* operator,(
      detail::SlotOrValue<Reference>&& read) const noexcept {
    return read.hold();
  }
};

} // namespace arc
