// Tells what kind of thing a type is. The standard library's types are known by name, because to
// include their headers could change what the user's own calls mean.
#pragma once

#include <arc/instrumented/reports.h>

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace arc {

class Array;

namespace detail::walking {

template <class T, class = void> inline constexpr bool isComplete = false;
template <class T> inline constexpr bool isComplete<T, std::void_t<decltype(sizeof(T))>> = true;

/// What owns an object has to release it.
template <class T> constexpr bool mayOwn() noexcept {
  if constexpr (isComplete<T> && !std::is_volatile_v<T> && !std::is_union_v<T>)
    return !std::is_trivially_destructible_v<T>;
  else
    return false;
}

/// "vector" for a std::vector, in whichever inline namespace. Empty for a type outside std.
template <class T> constexpr std::string_view standardName() noexcept {
  constexpr std::string_view lead = "T = std::";
  std::string_view name = signatureOf<T>();
  name.remove_prefix(name.find("T = "));
  if (name.substr(0, lead.size()) != lead)
    return {};
  name = name.substr(0, name.find_first_of("<]"));
  return name.substr(name.rfind(':') + 1);
}

template <class T, class = void> inline constexpr bool hasFieldList = false;
template <class T>
inline constexpr bool
    hasFieldList<T, decltype(std::declval<const T&>().arcFields(std::declval<const Place*>()))> =
        true;

/// Well-formed for a class that allocates its elements, and so is no view of another's.
template <class T>
using IfContainer =
    std::void_t<typename T::allocator_type, decltype(std::declval<const T&>().end()),
                std::enable_if_t<mayOwn<typename T::value_type>() &&
                                 std::is_same_v<decltype(*std::declval<const T&>().begin()),
                                                const typename T::value_type&>>>;

template <class T, class = void>
inline constexpr bool isContainer = std::is_convertible_v<const T*, const Array*>;
template <class T> inline constexpr bool isContainer<T, IfContainer<T>> = true;

template <class T, class = void> inline constexpr bool isMap = false;
template <class T>
inline constexpr bool isMap<
    T, std::void_t<IfContainer<T>, typename T::mapped_type, typename T::value_type::second_type>> =
    true;

template <class T, class = void> inline constexpr bool isText = false;
template <class T>
inline constexpr bool isText<T, std::void_t<typename T::traits_type>> =
    std::is_convertible_v<const T&, std::string_view>;

template <template <class...> class Template, class... Arguments>
std::index_sequence_for<Arguments...> indicesOf(const Template<Arguments...>*);
template <class T>
using ArgumentIndices = decltype(walking::indicesOf(static_cast<const T*>(nullptr)));

} // namespace detail::walking
} // namespace arc
