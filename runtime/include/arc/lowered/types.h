// Moves values between plain pointers and owning types, and marks managed classes.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <new>
#include <type_traits>

/// After a forward declaration: the class is managed, and this leads to its Object.
#define ARC_DECLARE_CLASS(Class) extern "C++" const ::arc::Object* arcObject(const Class*) noexcept
#define ARC_DECLARE_MEMBER_CLASS(Class) friend const ::arc::Object* arcObject(const Class*) noexcept
/// Weak, because a program whose pointers to the class stay nil need not define it.
#define ARC_IMPORT_CLASS(Class) ARC_DECLARE_CLASS(Class) __attribute__((weak))

/// In a class's definition. It is always emitted, for the files that see only the declaration.
#define ARC_DEFINE_CLASS(Class)                                                                    \
  __attribute__((used)) friend const ::arc::Object* arcObject(const Class* arcSelf) noexcept {     \
    return arcSelf;                                                                                \
  }

/// In place of the declaration, where a file that is not rewritten defines the class further on.
#define ARC_EXPORT_CLASS(Class)                                                                    \
  extern "C++" __attribute__((used)) inline const ::arc::Object* arcObject(                        \
      const Class* arcSelf) noexcept {                                                             \
    return ::arc::objectOf(arcSelf);                                                               \
  }

// A file that counts by hand is left as it is, and may repeat a declaration's annotations.
#define ARC_CONSUMED
#define ARC_RETURNS_RETAINED
#define ARC_RETURNS_NOT_RETAINED

namespace arc {

/// Reads a slot as a plain pointer, with no change to any count.
template <class T>
[[gnu::pure]] ARC_DETAIL_INLINE constexpr T* load(const Strong<T>& slot) noexcept {
  return slot.get();
}
template <class T> ARC_DETAIL_INLINE constexpr T* load(T* slot) noexcept { return slot; }

/// The initialiser of what was `const auto*`.
template <class T> ARC_DETAIL_INLINE constexpr Strong<const T> toConst(Strong<T> value) noexcept {
  return static_cast<Strong<T>&&>(value);
}
template <class T> ARC_DETAIL_INLINE constexpr const T* toConst(T* value) noexcept { return value; }

/// Makes a variable nil before its own initialiser reads it.
template <class Value> ARC_DETAIL_INLINE void startNil(Value& variable) noexcept {
  using Mutable = std::remove_const_t<Value>;
  ::new (const_cast<Mutable*>(__builtin_addressof(variable))) Mutable();
}

/// Ends the life of a slot that placement new made.
template <class Value> ARC_DETAIL_INLINE void endSlot(Value& slot) noexcept { slot.~Value(); }

/// Calls a class's conversion to a managed pointer.
template <class Value>
ARC_DETAIL_INLINE constexpr auto convert(Value&& value) -> decltype(+static_cast<Value&&>(value)) {
  return +static_cast<Value&&>(value);
}

/// The same for `Wrapper<Node*>`, whose conversion gives an owning type or a reference to one.
template <template <class...> class Wrapper, class T, class... Rest, class... None>
ARC_DETAIL_INLINE constexpr Strong<T> convert(const Wrapper<Strong<T>, Rest...>& wrapper, None...) {
  const Strong<T>& converted = wrapper;
  return converted;
}

} // namespace arc
