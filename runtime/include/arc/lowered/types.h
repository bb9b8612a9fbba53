// Moves values between plain pointers and owning types, and marks managed classes.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <new>
#include <type_traits>

// Compilers compare each new overload with all the earlier ones. So the function that leads from a
// class to its Object is named after the class, and is found through a specialisation of `Table`,
// a template of which each namespace has its own.

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.

#define ARC_DETAIL_UPCAST(Class)                                                                   \
  const ::arc::Object* arcObjectOf##Class(const Class* arcSelf) noexcept
#define ARC_DETAIL_ENTER_CLASS(Class, Table)                                                       \
  extern "C++" {                                                                                   \
  template <class> struct Table;                                                                   \
  template <> struct Table<Class> : ::arc::detail::marker::Upcast<Class, arcObjectOf##Class> {};   \
  }                                                                                                \
  extern "C++" template <class ArcClass>                                                           \
  typename Table<ArcClass>::Entry arcClassEntry(const ArcClass*)

/// After the first forward declaration: the class is managed, and this leads to its Object.
#define ARC_DECLARE_CLASS(Class, Table)                                                            \
  extern "C++" ARC_DETAIL_UPCAST(Class);                                                           \
  ARC_DETAIL_ENTER_CLASS(Class, Table)
/// Weak, because a program whose pointers to the class stay nil need not define it.
#define ARC_IMPORT_CLASS(Class, Table)                                                             \
  extern "C++" ARC_DETAIL_UPCAST(Class) __attribute__((weak));                                     \
  ARC_DETAIL_ENTER_CLASS(Class, Table)
/// For a class that a file which is not rewritten defines further on.
#define ARC_EXPORT_CLASS(Class, Table)                                                             \
  extern "C++" __attribute__((used)) inline ARC_DETAIL_UPCAST(Class) {                             \
    return ::arc::objectOf(arcSelf);                                                               \
  }                                                                                                \
  ARC_DETAIL_ENTER_CLASS(Class, Table)
/// No template can be specialised inside a class.
#define ARC_DECLARE_MEMBER_CLASS(Class)                                                            \
  friend ARC_DETAIL_UPCAST(Class);                                                                 \
  friend const ::arc::Object* arcObject(const Class* arcSelf) noexcept {                           \
    return arcObjectOf##Class(arcSelf);                                                            \
  }                                                                                                \
  static_assert(true)

/// In a class's definition. It is always emitted, for the files that see only the declaration.
#define ARC_DEFINE_CLASS(Class)                                                                    \
  __attribute__((used)) friend ARC_DETAIL_UPCAST(Class) { return arcSelf; }

// NOLINTEND(bugprone-macro-parentheses)

// A file that counts by hand is left as it is, and may repeat a declaration's annotations.
#define ARC_CONSUMED
#define ARC_RETURNS_RETAINED
#define ARC_RETURNS_NOT_RETAINED

namespace arc {

namespace qualified {
/// Reads a slot as a plain pointer, with no change to any count.
template <class T>
[[gnu::pure]] ARC_DETAIL_INLINE constexpr T* load(const Strong<T>& slot) noexcept {
  return slot.get();
}
template <class T> ARC_DETAIL_INLINE constexpr T* load(T* slot) noexcept { return slot; }
} // namespace qualified

/// The initialiser of what was `const auto*`.
template <class T> ARC_DETAIL_INLINE constexpr Strong<const T> toConst(Strong<T> value) noexcept {
  return static_cast<Strong<T>&&>(value);
}
template <class T> ARC_DETAIL_INLINE constexpr const T* toConst(T* value) noexcept { return value; }

/// Makes a variable nil before its own initialiser reads it.
template <class Value> ARC_DETAIL_INLINE void startNil(Value& variable) noexcept {
  using Mutable = std::remove_const_t<Value>;
  if constexpr (detail::isManagedValue<std::remove_all_extents_t<Mutable>>)
    ::new (const_cast<Mutable*>(__builtin_addressof(variable))) Mutable();
}

/// Ends the life of a slot that placement new made.
template <class Value> ARC_DETAIL_INLINE void endSlot(Value& slot) noexcept { slot.~Value(); }

} // namespace arc
