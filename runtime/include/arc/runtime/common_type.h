// Slots and plain pointers convert both ways, so `?:` cannot find their common type. The range
// algorithms and iterator concepts need one.
#pragma once

#include <arc/runtime/strong.h>
#include <arc/runtime/weak.h>

#include <type_traits>

namespace arc::detail {

template <class T, class U, class = void> struct CommonSlot {};
template <class T, class U> struct CommonSlot<T, U, std::void_t<std::common_type_t<T*, U*>>> {
  using type = Strong<std::remove_pointer_t<std::common_type_t<T*, U*>>>;
};

template <class T> using PlainPointer = T*;

} // namespace arc::detail

#define ARC_DETAIL_COMMON(Left, Right)                                                             \
  template <class T, class U>                                                                      \
  struct std::common_type<Left<T>, Right<U>> : arc::detail::CommonSlot<T, U> {};

ARC_DETAIL_COMMON(arc::Strong, arc::Weak)
ARC_DETAIL_COMMON(arc::Weak, arc::Strong)
ARC_DETAIL_COMMON(arc::Strong, arc::detail::PlainPointer)
ARC_DETAIL_COMMON(arc::detail::PlainPointer, arc::Strong)
ARC_DETAIL_COMMON(arc::Weak, arc::detail::PlainPointer)
ARC_DETAIL_COMMON(arc::detail::PlainPointer, arc::Weak)

#undef ARC_DETAIL_COMMON
