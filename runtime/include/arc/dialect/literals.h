// Gives the `@` literals their types while Clang parses a source. The rewriter reads `@"text"` as
// `""_`, `@42` as `0_` and `@(value)` as `$(value)`.
#pragma once
#pragma clang system_header

namespace arc {
class Number;
class String;
} // namespace arc

arc::String* operator""_(const char* text, decltype(sizeof 0) length);
arc::Number* operator""_(unsigned long long value);

template <class Value> arc::Number* $(Value) { return nullptr; }
