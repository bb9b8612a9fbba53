// Gives the `@` literals their types while Clang parses a source. The rewriter reads `@"text"` as
// `""_`, `@42` as `0_` and `@(value)` as `$(value)`.
#pragma once
#pragma clang system_header

#include <arc/runtime/number.h>
#include <arc/runtime/string.h>

#include <type_traits>

arc::String* operator""_(const char* text, decltype(sizeof 0) length);
#if __cpp_char8_t
arc::String* operator""_(const char8_t* text, decltype(sizeof 0) length);
#endif
arc::Number* operator""_(unsigned long long value);

namespace arc::dialect {

/// For a value that cannot be boxed, the error says so, and does not name `$`.
template <class Value, class = void> struct Boxed {
  static_assert(sizeof(Value) == 0, "'@(value)' boxes a number, an enumerator or text");
  using type = Number;
};
template <class Value> struct Boxed<Value, std::void_t<decltype(arc::box(std::declval<Value>()))>> {
  using type = std::remove_pointer_t<decltype(arc::box(std::declval<Value>()))>;
};

template <class Value> inline constexpr bool isClass = std::is_class_v<std::decay_t<Value>>;

} // namespace arc::dialect

// Each takes its argument as arc::box would: a constant is not captured, and a class not copied.
template <class Value, std::enable_if_t<!arc::dialect::isClass<Value>, int> = 0>
typename arc::dialect::Boxed<Value>::type* $(Value) {
  return nullptr;
}
template <class Value, std::enable_if_t<arc::dialect::isClass<Value>, int> = 0>
typename arc::dialect::Boxed<Value>::type* $(Value&&) {
  return nullptr;
}
