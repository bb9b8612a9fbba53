// Casts from pointers that may be tagged, for which the built-in ones would look at the object.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/tagged.h>

#include <type_traits>

namespace arc {
namespace detail {

template <class T> ARC_DETAIL_INLINE constexpr bool tagIsA(TagBits bits) noexcept {
  if constexpr (std::is_same_v<T, Number>)
    return isNumberTag(bits);
  else if constexpr (std::is_same_v<T, String>)
    return !isNumberTag(bits);
  else
    return std::is_same_v<T, Object> || std::is_void_v<T>;
}

} // namespace detail

template <class Target, class T> ARC_DETAIL_INLINE Plain<Target> dynamicCast(T* pointer) noexcept {
  if constexpr (mayBeTagged<std::remove_cv_t<T>>) {
    if (const detail::TagBits bits = detail::bitsOf(pointer); detail::isTag(bits))
      return detail::tagIsA<std::remove_cv_t<Pointee<Target>>>(bits)
                 ? reinterpret_cast<Plain<Target>>(bits)
                 : nullptr;
  }
  return dynamic_cast<Plain<Target>>(pointer);
}

/// Also stands for a C-style cast, so it may drop const.
template <class Target, class T> ARC_DETAIL_INLINE Plain<Target> staticCast(T* pointer) noexcept {
  if constexpr (mayBeTagged<std::remove_cv_t<T>>) {
    if (const detail::TagBits bits = detail::bitsOf(pointer); detail::isTag(bits))
      return reinterpret_cast<Plain<Target>>(bits);
  }
  return static_cast<Plain<Target>>(const_cast<std::remove_cv_t<T>*>(pointer));
}

template <class Target, class T>
ARC_DETAIL_INLINE Plain<Target> dynamicCast(const Strong<T>& slot) noexcept {
  return arc::dynamicCast<Target>(slot.get());
}
template <class Target, class T>
ARC_DETAIL_INLINE Plain<Target> staticCast(const Strong<T>& slot) noexcept {
  return arc::staticCast<Target>(slot.get());
}

} // namespace arc
