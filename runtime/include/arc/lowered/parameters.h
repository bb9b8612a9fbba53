// Lets a function use its parameter as a slot, while the argument lives as long as it should.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <type_traits>

namespace arc {
namespace detail {

/// Does nothing, unless the parameter is a strong slot.
template <class Parameter> struct ArgumentGuard {
  ARC_DETAIL_INLINE constexpr ArgumentGuard(Parameter&) noexcept {}
};

template <class T> class ArgumentGuard<Strong<T>> {
public:
  ARC_DETAIL_INLINE constexpr ArgumentGuard(Strong<T>& parameter) noexcept
      : parameter_(parameter), argument_(arc::retain(parameter.get())) {}
  ArgumentGuard(const ArgumentGuard&) = delete;
  ARC_DETAIL_INLINE ARC_DETAIL_CONSTEXPR_DESTRUCTOR ~ArgumentGuard() {
    StrongAccess::store(parameter_, argument_);
  }

private:
  Strong<T>& parameter_;
  T* argument_;
};

template <class... Parameters> struct ArgumentGuards {
  ARC_DETAIL_INLINE constexpr ArgumentGuards() noexcept {} // NOLINT(modernize-use-equals-default)
};
template <class First, class... Rest> struct ArgumentGuards<First, Rest...> {
  ARC_DETAIL_INLINE constexpr ArgumentGuards(First& parameter, Rest&... others) noexcept
      : first(parameter), rest(others...) {}

  ArgumentGuard<First> first;
  ArgumentGuards<Rest...> rest;
};

template <class T, bool isConsumed> class MovableParameter {
public:
  ARC_DETAIL_INLINE constexpr explicit MovableParameter(T*& parameter) noexcept
      : slot_(parameter), parameter_(parameter) {}
  MovableParameter(const MovableParameter&) = delete;
  ARC_DETAIL_INLINE ARC_DETAIL_CONSTEXPR_DESTRUCTOR ~MovableParameter() {
    if (slot_)
      return;
    if constexpr (isConsumed)
      arc::release(parameter_);
    parameter_ = nullptr;
  }

  ARC_DETAIL_INLINE constexpr Strong<T>& get() noexcept { return slot_; }

private:
  Strong<T> slot_;
  T*& parameter_;
};

template <class Value> struct Itself {
  ARC_DETAIL_INLINE constexpr Value& get() noexcept { return value; }

  Value value;
};

} // namespace detail

namespace deferred::arc {

/// For a parameter with an owning type, which is all that holds its argument. What the function
/// stored in it is released as a local's value would be, and the argument is left to the caller.
template <class... Parameters>
ARC_DETAIL_INLINE constexpr detail::ArgumentGuards<Parameters...>
restoreArgument(Parameters&... parameters) noexcept {
  return detail::ArgumentGuards<Parameters...>(parameters...);
}

} // namespace deferred::arc

/// `std::move(standIn(parameter).get())` moves from a plain parameter that no local can stand in
/// for. The parameter becomes nil if the temporary does.
template <bool isConsumed = false, class Value>
ARC_DETAIL_INLINE constexpr auto standIn(Value& parameter) noexcept {
  if constexpr (std::is_pointer_v<Value> && detail::isManagedValue<Value>)
    return detail::MovableParameter<Pointee<Value>, isConsumed>(parameter);
  else if constexpr (std::is_pointer_v<Value> && detail::isManagedValue<detail::Bare<Value>>)
    return detail::Itself<const Slot<Value>>{parameter};
  else
    return detail::Itself<Value&>{parameter};
}

/// What stands in for a lambda's `auto` parameter, which the library may deduce from a weak or
/// unretained element. A deduced copy is strong.
template <class Value> ARC_DETAIL_INLINE constexpr decltype(auto) strongCopy(Value& parameter) {
  if constexpr (detail::isManagedValue<detail::Bare<Value>>)
    return Strong<Pointee<Value>>(parameter);
  else
    return static_cast<Value&&>(parameter);
}

} // namespace arc
