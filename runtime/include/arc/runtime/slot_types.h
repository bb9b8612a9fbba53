// Between a managed pointer's type and its slot's. Each alias is idempotent, and leaves any other
// type as it is, so that a template can use them whatever its arguments are.
#pragma once

#include <arc/runtime/managed.h>
#include <arc/runtime/strong.h>

#include <type_traits>

namespace arc {
namespace detail {

/// Specialised for each owning type.
template <class Value> struct PlainOf {
  using Type = Value;
};
template <class T> struct PlainOf<Strong<T>> {
  using Type = T*;
};
template <class T> struct PlainOf<Weak<T>> {
  using Type = T*;
};
template <class Value> struct PlainOf<const Value> {
  using Type = const typename PlainOf<Value>::Type;
};

template <class Value> struct SlotOf {
  using Type = Value;
};
template <class T> struct SlotOf<T*> {
  using Type = std::conditional_t<isManaged<T>, Strong<T>, T*>;
};
template <class Value> struct SlotOf<const Value> {
  using Type = const typename SlotOf<Value>::Type;
};
/// A function type as a template argument is a closure's signature, which holds what it passes.
template <class Result, class... Parameters> struct SlotOf<Result(Parameters...)> {
  using Type = typename SlotOf<Result>::Type(typename SlotOf<Parameters>::Type...);
};
template <class Result, class... Parameters> struct SlotOf<Result(Parameters..., ...)> {
  using Type = typename SlotOf<Result>::Type(typename SlotOf<Parameters>::Type..., ...);
};

template <class Value> using Bare = std::remove_cv_t<std::remove_reference_t<Value>>;

template <class Value>
inline constexpr bool isOwningType = !std::is_same_v<typename PlainOf<Value>::Type, Value>;

/// Whether a type, less references and const, is a managed pointer in any of its forms.
template <class Value> inline constexpr bool isManagedValue = isOwningType<Value>;
template <class T> inline constexpr bool isManagedValue<T*> = isManaged<T>;

template <class Value> using IfManaged = std::enable_if_t<isManagedValue<Bare<Value>>>;

} // namespace detail

/// `Strong<Node>` for `Node*`.
template <class Value> using Slot = typename detail::SlotOf<Value>::Type;

/// `Node*` for `Strong<Node>` and the other owning types.
template <class Value> using Plain = typename detail::PlainOf<Value>::Type;

/// `Strong<Node>` for `Node*` in any of its forms.
template <class Value> using AsStrong = Slot<Plain<Value>>;

/// `Node` for `Node*` in any of its forms.
template <class Value> using Pointee = std::remove_pointer_t<Plain<Value>>;

} // namespace arc
