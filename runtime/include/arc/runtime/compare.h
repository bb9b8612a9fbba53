// Comparisons of Strong and Weak slots with each other, with plain pointers and with nil, by the
// pointers that they hold at that moment.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/strong.h>
#include <arc/runtime/weak.h>

#include <cstddef>
#include <cstdint>
#include <type_traits>

#if __cpp_impl_three_way_comparison >= 201907L
#include <compare>
#endif

namespace arc {
namespace detail {

/// What an operand points to, and the type that keeps that alive while it is converted to a base.
template <class Value> struct Operand {};
template <class T> struct Operand<T*> {
  using Pointer = T*;
  using Held = T*;
  static constexpr bool isSlot = false;
};
template <> struct Operand<std::nullptr_t> {
  using Pointer = std::nullptr_t;
  using Held = std::nullptr_t;
  static constexpr bool isSlot = false;
};
template <class T> struct Operand<Strong<T>> {
  using Pointer = T*;
  using Held = T*;
  static constexpr bool isSlot = true;
};
template <class T> struct Operand<Weak<T>> {
  using Pointer = T*;
  using Held = Strong<T>;
  static constexpr bool isSlot = true;
};

/// The type in which two operands are compared. Ill-formed unless one of them is a slot.
template <class A, class B, class = std::enable_if_t<Operand<A>::isSlot || Operand<B>::isSlot>>
using Compared = decltype(true ? typename Operand<A>::Pointer() : typename Operand<B>::Pointer());

template <class A> using Held = typename Operand<A>::Held;

/// Unlike the built-in <, this orders unrelated objects too.
template <class Pointer> ARC_DETAIL_INLINE constexpr bool isBefore(Pointer a, Pointer b) noexcept {
  if (__builtin_is_constant_evaluated() && a == b)
    return false;
  return reinterpret_cast<std::uintptr_t>(a) < reinterpret_cast<std::uintptr_t>(b);
}

} // namespace detail

template <class A, class B, class Pointer = detail::Compared<A, B>>
ARC_DETAIL_INLINE constexpr bool operator==(const A& a, const B& b) noexcept {
  return static_cast<Pointer>(static_cast<detail::Held<A>>(a)) ==
         static_cast<Pointer>(static_cast<detail::Held<B>>(b));
}

template <class A, class B, class Pointer = detail::Compared<A, B>>
ARC_DETAIL_INLINE constexpr bool operator<(const A& a, const B& b) noexcept {
  return detail::isBefore<Pointer>(static_cast<detail::Held<A>>(a),
                                   static_cast<detail::Held<B>>(b));
}

template <class A, class B, class = detail::Compared<A, B>>
ARC_DETAIL_INLINE constexpr bool operator!=(const A& a, const B& b) noexcept {
  return !arc::operator==(a, b);
}

template <class A, class B, class = detail::Compared<A, B>>
ARC_DETAIL_INLINE constexpr bool operator>(const A& a, const B& b) noexcept {
  return arc::operator<(b, a);
}

template <class A, class B, class = detail::Compared<A, B>>
ARC_DETAIL_INLINE constexpr bool operator<=(const A& a, const B& b) noexcept {
  return !arc::operator<(b, a);
}

template <class A, class B, class = detail::Compared<A, B>>
ARC_DETAIL_INLINE constexpr bool operator>=(const A& a, const B& b) noexcept {
  return !arc::operator<(a, b);
}

#if __cpp_impl_three_way_comparison >= 201907L
template <class A, class B, class Pointer = detail::Compared<A, B>>
ARC_DETAIL_INLINE constexpr std::strong_ordering operator<=>(const A& a, const B& b) noexcept {
  // Each weak operand is read once, so that the answer is consistent.
  const detail::Held<A> left = a;
  const detail::Held<B> right = b;
  if (detail::isBefore<Pointer>(left, right))
    return std::strong_ordering::less;
  return detail::isBefore<Pointer>(right, left) ? std::strong_ordering::greater
                                                : std::strong_ordering::equal;
}
#endif

// For 0 and NULL, which the templates above see as integers. A Strong needs none of these,
// because it converts to a pointer.

template <class T>
ARC_DETAIL_INLINE constexpr bool operator==(const Weak<T>& slot, std::nullptr_t) noexcept {
  return !slot;
}
template <class T>
ARC_DETAIL_INLINE constexpr bool operator==(std::nullptr_t, const Weak<T>& slot) noexcept {
  return !slot;
}
template <class T>
ARC_DETAIL_INLINE constexpr bool operator!=(const Weak<T>& slot, std::nullptr_t) noexcept {
  return static_cast<bool>(slot);
}
template <class T>
ARC_DETAIL_INLINE constexpr bool operator!=(std::nullptr_t, const Weak<T>& slot) noexcept {
  return static_cast<bool>(slot);
}

} // namespace arc
