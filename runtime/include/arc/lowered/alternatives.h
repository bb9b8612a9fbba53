// Makes a std::variant choose its alternative as it would among plain pointers. Among owning types
// a nil or derived pointer would be ambiguous, since each is reached by a user's conversion.
#pragma once

#include <arc/runtime/slot_types.h>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace arc {
namespace detail {

/// The index lets a variant list one type twice.
template <std::size_t index, class Alternative> struct Candidate {
  static Identity<Alternative> pick(Plain<Alternative>);
};

template <class Indices, class... Alternatives> struct Candidates;
template <std::size_t... indices, class... Alternatives>
struct Candidates<std::index_sequence<indices...>, Alternatives...>
    : Candidate<indices, Alternatives>... {
  using Candidate<indices, Alternatives>::pick...;
};

template <class Value, class... Alternatives>
using Picked =
    typename decltype(Candidates<std::index_sequence_for<Alternatives...>, Alternatives...>::pick(
        std::declval<Plain<Bare<Value>>>()))::Type;

/// Converts to any variant that has an alternative for the value.
template <class Value> struct Undecided {
  template <template <class...> class Variant, class... Alternatives,
            class = decltype(&Variant<Alternatives...>::valueless_by_exception),
            class Alternative = Picked<Value, Alternatives...>>
  constexpr operator Variant<Alternatives...>() const {
    return static_cast<Alternative>(static_cast<Value&&>(value));
  }

  Value&& value;
};

} // namespace detail

/// `(pickAlternative(), value)`. Anything but a managed pointer or nil meets the built-in comma.
struct AlternativePicker {
  template <class Value, class = std::enable_if_t<detail::isManagedValue<detail::Bare<Value>> ||
                                                  std::is_null_pointer_v<detail::Bare<Value>>>>
  constexpr detail::Undecided<Value> operator,(Value&& value) const noexcept {
    return {static_cast<Value&&>(value)};
  }
};
constexpr AlternativePicker pickAlternative() noexcept { return {}; }

} // namespace arc
