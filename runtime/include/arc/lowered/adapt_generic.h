// The adapters for a template whose instantiations give the library different kinds of value.
//
// `(ifFunction::adapt(), value)` adapts a function. Any other value meets the built-in comma.
#pragma once

#include <arc/lowered/adapt.h>
#include <arc/lowered/adapt_lasting.h>
#include <arc/lowered/signature.h>

#include <type_traits>

namespace arc {
namespace detail {

template <class Value> struct IsAdaptedFunction : std::is_member_function_pointer<Value> {};
template <class Result, class... Parameters, bool isNoexcept>
struct IsAdaptedFunction<Result (*)(Parameters...) noexcept(isNoexcept)>
    : std::bool_constant<(isManagedValue<std::remove_cv_t<Result>> || ... ||
                          isManagedValue<Parameters>)> {};

template <class Value>
struct IsAdaptedObject : std::bool_constant<std::is_class_v<Value> && !isManagedValue<Value>> {};

template <class... Types> constexpr bool hasPlainPointer(CallTypes<Types...>) noexcept {
  return (... || (std::is_pointer_v<Types> && isManagedValue<std::remove_cv_t<Types>>));
}

/// Leaves a lambda alone, since that passes owning types.
template <class Value, class = void> struct IsPlainObject : std::false_type {};
template <class Value>
struct IsPlainObject<Value, std::enable_if_t<detail::hasPlainPointer(OnlySignature<Value>())>>
    : IsAdaptedObject<Value> {};

template <class Value> struct IsAdaptedBlock : std::false_type {};
template <class Signature> struct IsAdaptedBlock<Block<Signature>*> : std::true_type {};
template <class Signature> struct IsAdaptedBlock<Strong<Block<Signature>>> : std::true_type {};

template <template <class...> class Applies, class Step> struct AdaptStep {
  Step step;

  template <class Value, class = std::enable_if_t<Applies<std::decay_t<Value>>::value>>
  constexpr decltype(auto) operator,(Value&& value) const {
    return step(static_cast<Value&&>(value));
  }
};

template <template <class...> class Applies> struct AdaptIf {
  template <class Step> static constexpr AdaptStep<Applies, Step> stepOf(Step step) {
    return {step};
  }

  static constexpr auto adapt() noexcept {
    return stepOf([](auto&& value) { return arc::adapt(static_cast<decltype(value)>(value)); });
  }
  template <Lending lending = Lending::AsItTakes> static constexpr auto adaptInPlace() noexcept {
    return stepOf([](auto&& value) {
      return arc::adaptInPlace<lending>(static_cast<decltype(value)>(value));
    });
  }
  static constexpr auto adaptLasting() noexcept {
    return stepOf([](auto&& value) -> auto&& {
      return arc::adaptLasting(static_cast<decltype(value)>(value));
    });
  }
  static constexpr auto orEmpty() noexcept {
    return stepOf([](auto&& value) { return arc::orEmpty(static_cast<decltype(value)>(value)); });
  }
};

} // namespace detail

// NOLINTBEGIN(readability-identifier-naming): they read as part of the call.
using ifFunction = detail::AdaptIf<detail::IsAdaptedFunction>;
using ifObject = detail::AdaptIf<detail::IsAdaptedObject>;
using ifPlainObject = detail::AdaptIf<detail::IsPlainObject>;
using ifBlock = detail::AdaptIf<detail::IsAdaptedBlock>;
// NOLINTEND(readability-identifier-naming)

} // namespace arc
