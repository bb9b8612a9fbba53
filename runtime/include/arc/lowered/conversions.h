// Calls a class's conversion to a managed pointer, whose type the output cannot always spell.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/slot_types.h>

#include <type_traits>
#include <utility>

namespace arc {
namespace detail {

/// Becomes any pointer, but no number and no class.
struct AnyPointer {
  template <class T> operator T*() const;
};

/// Of overloads that take these, the highest that is viable wins.
template <int rank> struct Rank : Rank<rank - 1> {};
template <> struct Rank<0> {};

template <class Type> using IfPointer = std::enable_if_t<isManagedValue<Type>, Type>;

template <class Value>
auto converted(Rank<2>, Value&& value) -> IfPointer<decltype(+static_cast<Value&&>(value))>;
/// `+` is ambiguous if the class also converts to `bool`.
template <class Value>
auto converted(Rank<1>, Value&& value)
    -> IfPointer<decltype(true ? static_cast<Value&&>(value) : AnyPointer())>;
/// The conversion of a `Wrapper<Node*>` gives an owning type or a reference to one.
template <template <class...> class Wrapper, class T, class... Rest>
Strong<T> converted(Rank<0>, const Wrapper<Strong<T>, Rest...>&);

template <class Value>
using Converted = decltype(detail::converted(Rank<2>(), std::declval<Value>()));

} // namespace detail

namespace qualified {
template <class Value> ARC_DETAIL_INLINE constexpr detail::Converted<Value> convert(Value&& value) {
  return static_cast<Value&&>(value);
}
} // namespace qualified

/// `(ConvertIfManaged(), value)` leaves a value that has no such conversion as it is.
struct ConvertIfManaged {
  template <class Value,
            class = std::enable_if_t<std::is_class_v<detail::Bare<Value>> &&
                                     !detail::isOwningType<detail::Bare<Value>>>,
            class = std::enable_if_t<std::is_convertible_v<Value, detail::Converted<Value>>>>
  ARC_DETAIL_INLINE constexpr detail::Converted<Value> operator,(Value&& value) const {
    return static_cast<Value&&>(value);
  }
};

} // namespace arc
