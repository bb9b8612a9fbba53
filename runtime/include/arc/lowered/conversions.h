// Calls a class's conversion to a managed pointer, whose type the output cannot always spell.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/strong.h>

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

template <class Value>
auto converted(Rank<2>, Value&& value) -> decltype(+static_cast<Value&&>(value));
/// `+` is ambiguous if the class also converts to `bool`.
template <class Value>
auto converted(Rank<1>, Value&& value)
    -> decltype(true ? static_cast<Value&&>(value) : AnyPointer());
/// The conversion of a `Wrapper<Node*>` gives an owning type or a reference to one.
template <template <class...> class Wrapper, class T, class... Rest>
Strong<T> converted(Rank<0>, const Wrapper<Strong<T>, Rest...>&);

} // namespace detail

namespace qualified {
template <class Value,
          class Result = decltype(detail::converted(detail::Rank<2>(), std::declval<Value>()))>
ARC_DETAIL_INLINE constexpr Result convert(Value&& value) {
  return static_cast<Value&&>(value);
}
} // namespace qualified

} // namespace arc
