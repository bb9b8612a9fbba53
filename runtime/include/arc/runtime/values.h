// Comparing, hashing and printing objects by value. `==` on pointers stays identity.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/number.h>
#include <arc/runtime/object.h>
#include <arc/runtime/string.h>
#include <arc/runtime/strong.h>
#include <arc/runtime/tagged.h>

#include <cstddef>
#include <iosfwd>
#include <string_view> // For std::hash.
#include <type_traits>

namespace arc {

class Array;

namespace detail {
ARC_DETAIL_EXPORT const Array* asArray(const Object* object) noexcept;
} // namespace detail

/// A second base for a managed class whose objects are known by their value, as numbers are.
class ARC_DETAIL_EXPORT ValueSemantics {
public:
  /// `other` is never nil, and may be of any class.
  virtual bool isEqual(const Object* other) const = 0;
  virtual std::size_t hash() const = 0;
  virtual String* description() const = 0;

protected:
  ~ValueSemantics() = default;

private:
  friend const Array* detail::asArray(const Object* object) noexcept;
  /// A dynamic_cast would keep arrays out of programs that have no RTTI.
  virtual const Array* arcArray() const noexcept { return nullptr; }
};

// These take nil and objects of any class. Those without a value go by their identity.

ARC_DETAIL_EXPORT bool isEqual(const Object* left, const Object* right);
ARC_DETAIL_EXPORT std::size_t hashValue(const Object* object);
ARC_DETAIL_EXPORT String* describe(const Object* object);
/// Negative, zero or positive. Nil comes first, then numbers, strings, arrays, and the rest by
/// address.
ARC_DETAIL_EXPORT int compareValues(const Object* left, const Object* right) noexcept;

struct EqualByValue {
  bool operator()(const Object* left, const Object* right) const { return isEqual(left, right); }
};
struct HashByValue {
  std::size_t operator()(const Object* object) const { return hashValue(object); }
};
struct LessByValue {
  bool operator()(const Object* left, const Object* right) const noexcept {
    return compareValues(left, right) < 0;
  }
};

namespace detail {

// Like dynamicCast, but safe for objects and callers that were compiled without RTTI.
ARC_DETAIL_EXPORT const Number* asNumber(const Object* object) noexcept;
ARC_DETAIL_EXPORT const String* asString(const Object* object) noexcept;
ARC_DETAIL_EXPORT const ValueSemantics* asValue(const Object* object) noexcept;

/// describe(), with the result claimed.
ARC_DETAIL_EXPORT String* newDescription(const Object* object);

template <class T>
using IfOrdered = std::enable_if_t<std::is_same_v<T, Number> || std::is_same_v<T, String>>;

/// A pointer to any other class prints as an address, as it always has.
template <class T>
using IfPrintable = std::enable_if_t<mayBeTagged<std::remove_cv_t<T>> ||
                                     std::is_convertible_v<T*, const ValueSemantics*>>;

} // namespace detail

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is an operator.
#define ARC_DETAIL_COMPARE_VALUES(operation)                                                       \
  template <class T, class = detail::IfOrdered<T>>                                                 \
  bool operator operation(const T& left, const T& right) noexcept {                                \
    return left.compare(&right) operation 0;                                                       \
  }
ARC_DETAIL_COMPARE_VALUES(==)
ARC_DETAIL_COMPARE_VALUES(!=)
ARC_DETAIL_COMPARE_VALUES(<)
ARC_DETAIL_COMPARE_VALUES(<=)
ARC_DETAIL_COMPARE_VALUES(>)
ARC_DETAIL_COMPARE_VALUES(>=)
#undef ARC_DETAIL_COMPARE_VALUES
// NOLINTEND(bugprone-macro-parentheses)

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const Number& number) {
  number.visit([&](auto value) { stream << value; });
  return stream;
}

template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const String& string) {
  return stream << detail::StringAccess::view(&string);
}

template <class Traits, class T, class = detail::IfPrintable<T>>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream, T* object) {
  if (const Number* number = detail::asNumber(object))
    return stream << *arc::untag(number).operator->();
  if (object && !detail::asString(object) && !detail::asValue(object))
    return stream << static_cast<const void*>(object);
  const Strong<String> text = arc::adopt(detail::newDescription(object));
  return stream << *arc::untag(text).operator->();
}

template <class Traits, class T, class = detail::IfPrintable<T>>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& stream,
                                             const Strong<T>& slot) {
  return stream << slot.get();
}

} // namespace arc

// NOLINTBEGIN(bugprone-std-namespace-modification): these are program-defined types.
template <> struct std::hash<arc::Number> {
  std::size_t operator()(const arc::Number& number) const noexcept { return number.hash(); }
};
template <> struct std::hash<arc::String> {
  std::size_t operator()(const arc::String& string) const noexcept { return string.hash(); }
};
// NOLINTEND(bugprone-std-namespace-modification)
