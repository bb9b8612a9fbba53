// Which classes another library counts, and how a pointer to one leads to its ArcCounting.
// <arc/counted.h> has the macros that declare them.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/object.h>

#include <cstddef>
#include <type_traits>

/// Leads argument-dependent lookup to the global namespace, where counted types are declared.
struct ArcLookup;

/// Outside namespace arc, whose names would hide a library's own `Object` or `String` in its body.
template <class Root> struct ArcCounting;

namespace arc::detail {

template <class T>
using RootOf = std::remove_pointer_t<decltype(arcCountedRoot(static_cast<const T*>(nullptr),
                                                             static_cast<ArcLookup*>(nullptr)))>;
template <class T> using CountingOf = ArcCounting<RootOf<T>>;

template <class T, class = void> inline constexpr bool isForeign = false;
template <class T> inline constexpr bool isForeign<T, std::void_t<RootOf<T>>> = true;

/// Whether the user's functions return a value of this type with a reference.
template <class Value, class = void> inline constexpr bool isReturnedOwned = false;
template <class T>
inline constexpr bool isReturnedOwned<T*, std::enable_if_t<CountingOf<T>::returnsOwned>> = true;

/// A C struct is no subclass of its root, but starts with it.
template <class T> ARC_DETAIL_INLINE RootOf<T>* rootOf(const T* pointer) noexcept {
  if constexpr (std::is_convertible_v<T*, RootOf<T>*>)
    return const_cast<T*>(pointer);
  else
    return reinterpret_cast<RootOf<T>*>(const_cast<T*>(pointer));
}

template <class Root, class = void> inline constexpr bool hasIsAlive = false;
template <class Root>
inline constexpr bool hasIsAlive<Root, decltype(void(ArcCounting<Root>::isAlive(nullptr)))> = true;

/// An object that is being destroyed is not counted, if its library can tell.
template <class Root> ARC_DETAIL_INLINE bool takesCounts([[maybe_unused]] Root* root) noexcept {
  if constexpr (hasIsAlive<Root>)
    return ArcCounting<Root>::isAlive(root);
  else
    return true;
}

template <class Root> ARC_DETAIL_INLINE void retainForeign(Root* root) noexcept {
  if (detail::takesCounts(root))
    ArcCounting<Root>::retain(root);
}

template <class Root> ARC_DETAIL_INLINE void releaseForeign(Root* root) noexcept {
  if (detail::takesCounts(root))
    ArcCounting<Root>::release(root);
}

template <class Root> void releaseRoot(void* root) noexcept {
  detail::releaseForeign(static_cast<Root*>(root));
}

// A box is an Object that has one reference to a foreign object, and so takes its place in a pool
// or wherever else the class is not known. The caller owns a new one.

ARC_DETAIL_EXPORT const Object* newBox(void* root, void (*release)(void*) noexcept) noexcept;
/// Destroys a box, and leaves its reference to the caller.
ARC_DETAIL_EXPORT void unbox(const Object* box) noexcept;
/// Unboxes the object's hand-off, if that is the top entry and lies above the mark.
ARC_DETAIL_EXPORT bool claimBox(const void* root, std::size_t mark) noexcept;

} // namespace arc::detail
