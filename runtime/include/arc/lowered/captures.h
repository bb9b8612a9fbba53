// Lets each instantiation of a block hold only the captures that it uses.
#pragma once

#include <type_traits>

/// Repeats a template's own `if constexpr`, in the capture list of a block that has it.
#define ARC_IF(...) if constexpr (__VA_ARGS__)

namespace arc {

/// Stands for a capture in an instantiation that has no use for it.
template <class T> struct Unused {};

namespace detail {
template <class T> struct RecalledOf {
  using Type = T;
};
template <class T> struct RecalledOf<Unused<T>> : RecalledOf<T> {};
template <class T> struct RecalledOf<const T> : RecalledOf<T> {};

template <class Result, class Lambda, class... Parameters>
std::is_void<Result> returnsVoid(Result (Lambda::*call)(Parameters...) const);
} // namespace detail

template <class Lambda>
inline constexpr bool returnsValue = !decltype(detail::returnsVoid(&Lambda::operator()))::value;

/// From a capture's `decltype` back to its variable's. GCC makes that of any capture const.
template <class T, bool isConst = false, class Bare = typename detail::RecalledOf<T>::Type>
using Recalled = std::conditional_t<isConst, const Bare, Bare>;
/// The same for any other operand that is not evaluated.
template <bool isConst = false, class T> Recalled<T, isConst>& recall(T& capture);

} // namespace arc
