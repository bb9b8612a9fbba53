// `@"text"`. Equal literals are one object, in every file of a program.
#pragma once
// A literal operator template for strings is a GNU extension. A lambda could hold the object
// instead, but C++17 allows none in an unevaluated operand.
#pragma GCC system_header

#include <arc/runtime/config.h>
#include <arc/runtime/string.h>

#define ARC_STRING(text) (text ""_arcString)

template <class Char, Char... bytes>
ARC_DETAIL_INLINE arc::String* operator""_arcString() noexcept {
  static_assert(sizeof(Char) == 1, "a string literal of the dialect is plain or UTF-8");
  if constexpr (sizeof...(bytes) <= arc::detail::longestTaggedString) {
    constexpr char text[] = {static_cast<char>(bytes)..., '\0'};
    constexpr arc::detail::TagBits tag = arc::detail::tagFor(text, sizeof...(bytes));
    return reinterpret_cast<arc::String*>(tag);
  } else {
    return &arc::detail::StringLiteral<static_cast<char>(bytes)...>::instance.string;
  }
}
