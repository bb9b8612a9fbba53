// Which classes are managed, and how a pointer to one leads to its Object.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/foreign.h>
#include <arc/runtime/object.h>

#include <cstdint>
#include <type_traits>

namespace arc {

/// Whether a T* may be a tagged value: bit 63 set, the low three bits clear, and no object behind
/// it. Specialise it, without const, only for a class that has Object at offset 0.
template <class T> inline constexpr bool mayBeTagged = false;
template <> inline constexpr bool mayBeTagged<Object> = true;

namespace detail {

template <class T> struct Identity {
  using Type = T;
};
template <class T> using NonDeduced = typename Identity<T>::Type;

template <class T> T* somePointer() noexcept;
template <class T> void acceptPointer(T*) noexcept;

/// Well-formed if From* converts to To*. Unlike std::is_convertible, it does not remember an
/// answer that was given while From was incomplete.
template <class From, class To>
using IfConverts = decltype(detail::acceptPointer<To>(detail::somePointer<From>()));

template <class T, class = void> inline constexpr bool derivesFromObject = false;
template <class T> inline constexpr bool derivesFromObject<T, IfConverts<T, const Object>> = true;

namespace marker {

/// What rewritten code gives for a class that it declares ahead, in place of an `arcObject`.
template <class T, const Object* (*Function)(const T*) noexcept> struct Upcast {
  using Entry = Upcast;
  ARC_DETAIL_INLINE static const Object* of(const T* pointer) noexcept { return Function(pointer); }
};

template <class T> using EntryOf = decltype(arcClassEntry(somePointer<const T>()));
template <class T, class = void> inline constexpr bool hasEntry = false;
template <class T> inline constexpr bool hasEntry<T, std::void_t<EntryOf<T>>> = true;

// A better match than the marker of a base class, and a worse one than T's own.
template <class T> void arcObject(const T*) = delete;

template <class T, class = void> inline constexpr bool isDeclared = hasEntry<T>;
template <class T>
inline constexpr bool isDeclared<T, std::void_t<decltype(arcObject(somePointer<const T>()))>> =
    true;

template <class T, class = IfConverts<T, const Object>>
ARC_DETAIL_INLINE const Object* upcast(const T* pointer, int /*preferred*/) noexcept {
  return pointer;
}

template <class T> ARC_DETAIL_INLINE const Object* upcast(const T* pointer, long) noexcept {
  static_assert(isDeclared<T>, "this class does not derive publicly from arc::Object, or is "
                               "incomplete and has no arcObject() declared for it");
  if constexpr (hasEntry<T>)
    return EntryOf<T>::of(pointer);
  else
    return arcObject(pointer);
}

} // namespace marker

template <class T> constexpr bool isManagedClass() noexcept {
  if constexpr (!std::is_class_v<T>)
    return false;
  else if constexpr (derivesFromObject<T>)
    return true;
  else
    return marker::isDeclared<T> || isForeign<T>;
}

/// Whether there is an object behind a pointer that is known not to be nil.
template <class T> ARC_DETAIL_INLINE bool isUntagged([[maybe_unused]] const T* pointer) noexcept {
  if constexpr (mayBeTagged<T>)
    return reinterpret_cast<std::intptr_t>(pointer) > 0;
  else
    return true;
}

} // namespace detail

/// Whether T derives publicly from Object, another library counts it, or
/// `const Object* arcObject(const T*)` is declared where argument-dependent lookup finds it.
template <class T> inline constexpr bool isManaged = detail::isManagedClass<std::remove_cv_t<T>>();

/// The Object within `*pointer`. It is not constexpr, so that compilers instantiate it at the end
/// of the file, when T is as complete as it will get.
template <class T> ARC_DETAIL_INLINE const Object* objectOf(const T* pointer) noexcept {
  return detail::marker::upcast(pointer, 0);
}

namespace detail {

/// An Object that has the reference of an owned pointer, which is not nil.
template <class T> ARC_DETAIL_INLINE const Object* ownedObjectOf(const T* owned) noexcept {
  if constexpr (isForeign<T>)
    return newBox(detail::rootOf(owned), releaseRoot<RootOf<T>>);
  else
    return marker::upcast(owned, 0);
}

} // namespace detail

} // namespace arc
