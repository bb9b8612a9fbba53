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

} // namespace arc::detail

// NOLINTBEGIN(bugprone-std-namespace-modification): a program may specialise common_type.
template <class T, class U>
struct std::common_type<arc::Strong<T>, arc::Weak<U>> : arc::detail::CommonSlot<T, U> {};
template <class T, class U>
struct std::common_type<arc::Weak<T>, arc::Strong<U>> : arc::detail::CommonSlot<T, U> {};
template <class T, class U>
struct std::common_type<arc::Strong<T>, U*> : arc::detail::CommonSlot<T, U> {};
template <class T, class U>
struct std::common_type<T*, arc::Strong<U>> : arc::detail::CommonSlot<T, U> {};
template <class T, class U>
struct std::common_type<arc::Weak<T>, U*> : arc::detail::CommonSlot<T, U> {};
template <class T, class U>
struct std::common_type<T*, arc::Weak<U>> : arc::detail::CommonSlot<T, U> {};
// NOLINTEND(bugprone-std-namespace-modification)
