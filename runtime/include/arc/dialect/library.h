// While Clang parses a source, the standard library does not see `T* __weak` as a `T*`. These
// specialisations fill the gaps. No compiled code uses them.
#pragma once
#pragma clang system_header

#include <arc/dialect/keywords.h>

#include <type_traits>
// The smallest header that must declare std::hash.
#include <typeindex>
// The output has this too.
#include <utility>

namespace arc::dialect {

template <class T> struct Unqualified {
  using type = T;
};
template <class T> struct Unqualified<T * __weak> {
  using type = T*;
};
template <class T> struct Unqualified<T * __unsafe_unretained> {
  using type = T*;
};
template <class T> using unqualified_t = typename Unqualified<std::remove_const_t<T>>::type;

template <class T>
inline constexpr bool isQualified = !std::is_same_v<unqualified_t<T>, std::remove_const_t<T>>;

} // namespace arc::dialect

namespace std {

template <class T> struct hash<T * __unsafe_unretained> {
  size_t operator()(T* pointer) const noexcept { return reinterpret_cast<size_t>(pointer); }
};

// A weak key is refused, but with a better message than a missing hash would give.
template <class T> struct hash<T * __weak> : hash<T * __unsafe_unretained> {};

#if __cplusplus >= 202002L
// Clang's answer depends on the order of the two, so std::ranges could not compare them.
template <class A, class B>
  requires(arc::dialect::isQualified<A> != arc::dialect::isQualified<B>) &&
          is_pointer_v<arc::dialect::unqualified_t<A>> &&
          is_pointer_v<arc::dialect::unqualified_t<B>>
struct common_reference<A&, B&>
    : common_type<arc::dialect::unqualified_t<A>, arc::dialect::unqualified_t<B>> {};
#endif

} // namespace std
