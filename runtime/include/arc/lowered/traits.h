// Standard traits whose answer for a pointer does not follow from one form of it alone.
#pragma once

#include <arc/runtime/slot_types.h>

#include <type_traits>

namespace arc::traits {

/// The pointer that is read from a slot or a reference to one.
template <class Value>
using ReadFrom = std::conditional_t<detail::isOwningType<detail::Bare<Value>>,
                                    Plain<detail::Bare<Value>>, Value>;

// NOLINTBEGIN(readability-identifier-naming): they stand in for the standard's.

/// One class's constructor takes the slot, and another's takes the pointer.
template <class From, class To>
struct is_convertible : std::bool_constant<std::is_convertible_v<From, To> ||
                                           std::is_convertible_v<ReadFrom<From>, To>> {};

template <class From, class To>
inline constexpr bool is_convertible_v = is_convertible<From, To>::value;

// NOLINTEND(readability-identifier-naming)

} // namespace arc::traits
