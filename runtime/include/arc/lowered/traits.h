// Standard traits whose answer for a pointer does not follow from one form of it alone.
#pragma once

#include <arc/runtime/slot_types.h>

#include <type_traits>

namespace arc::traits {

/// Whether a class's constructor takes the pointer that is read from a slot.
template <class From, class To> constexpr bool convertsOnceRead() {
  if constexpr (!detail::isOwningType<detail::Bare<From>> || detail::isOwningType<detail::Bare<To>>)
    return false;
  else
    return std::is_convertible_v<Plain<detail::Bare<From>>, To>;
}

// NOLINTBEGIN(readability-identifier-naming): they stand in for the standard's.

template <class From, class To>
struct is_convertible
    : std::bool_constant<std::is_convertible_v<From, To> || convertsOnceRead<From, To>()> {};

template <class From, class To>
inline constexpr bool is_convertible_v = is_convertible<From, To>::value;

// NOLINTEND(readability-identifier-naming)

} // namespace arc::traits
