// Makes a function, member function or function object safe for library templates to call. They
// are not rewritten, so the adapter holds the arguments and claims the result in their place.
#pragma once

#include <arc/lowered/generic.h>
#include <arc/runtime/slot_types.h>

#include <type_traits>
#include <utility>

namespace arc {
namespace detail {

/// A temporary that holds an argument if it is managed.
template <class Value, bool = isManagedValue<Bare<Value>>> struct HeldArgument {
  Value&& slot() { return static_cast<Value&&>(original); }
  Value&& plain() { return slot(); }

  Value&& original;
};
template <class Value> struct HeldArgument<Value, true> {
  Value&& slot() { return static_cast<Value&&>(original); }
  Plain<Bare<Value>> plain() { return held.get(); }

  Value&& original;
  Strong<Pointee<Bare<Value>>> held = arc::adopt(arc::retain(std::as_const(original)));
};

template <class Value> HeldArgument<Value> hold(Value&& argument) {
  return {static_cast<Value&&>(argument)};
}

template <class Function, class... Arguments>
auto callClaiming(Function&& function, Arguments&&... arguments)
    -> Slot<std::invoke_result_t<Function, Arguments...>> {
  if constexpr (isReturnedOwned<std::invoke_result_t<Function, Arguments...>>)
    return arc::adopt(static_cast<Function&&>(function)(static_cast<Arguments&&>(arguments)...));
  else
    return (ifManaged::adopt(),
            (ifManaged::retainAutoreleasedReturnValue(arc::mark()),
             static_cast<Function&&>(function)(static_cast<Arguments&&>(arguments)...)));
}

/// Converts to one type only.
template <class Value> struct Exactly {
  template <class Same, class = std::enable_if_t<std::is_same_v<Same, Value>>>
  operator Same() const;
};

/// Whether an overload that is no template takes just these plain pointers, since a braced argument
/// deduces nothing. Given a slot, a template beside it would be the better match.
template <class, class Function, class... Arguments> inline constexpr bool takesPlain = false;
template <class Function, class... Arguments>
inline constexpr bool takesPlain<
    std::void_t<decltype(std::declval<Function>()({Exactly<Plain<Bare<Arguments>>>()}...))>,
    Function, Arguments...> = (isManagedValue<Bare<Arguments>> && ...);

/// Otherwise passes the slots themselves if the function takes them, since it may want references.
template <class Function, class... Arguments,
          class = std::enable_if_t<!takesPlain<void, Function, Arguments...>>>
auto callHolding(int /*preferred*/, Function&& function, Arguments&&... arguments)
    -> Slot<std::invoke_result_t<Function, Arguments...>> {
  return detail::callClaiming(static_cast<Function&&>(function),
                              detail::hold(static_cast<Arguments&&>(arguments)).slot()...);
}
template <class Function, class... Arguments>
auto callHolding(long, Function&& function, Arguments&&... arguments) -> Slot<
    std::invoke_result_t<Function, decltype(std::declval<HeldArgument<Arguments>>().plain())...>> {
  return detail::callClaiming(static_cast<Function&&>(function),
                              detail::hold(static_cast<Arguments&&>(arguments)).plain()...);
}

/// Gives a member function the syntax of an ordinary call.
template <class Member, class Class> struct MemberCall {
  template <class Receiver> static decltype(auto) object(Receiver&& receiver) {
    if constexpr (std::is_base_of_v<Class, Bare<Receiver>>)
      return static_cast<Receiver&&>(receiver);
    else if constexpr (std::is_convertible_v<Receiver, const Class&>)
      return receiver.get(); // A std::reference_wrapper.
    else
      return *static_cast<Receiver&&>(receiver);
  }

  template <class... Arguments> using Result = std::invoke_result_t<Member Class::*, Arguments...>;

  template <class Receiver, class... Arguments>
  Result<Receiver, Arguments...> operator()(Receiver&& receiver, Arguments&&... arguments) const {
    if constexpr (isManagedValue<Bare<Receiver>>)
      return (arc::untag(Strong<Pointee<Bare<Receiver>>>(arc::requireObject(receiver)))->*member)(
          static_cast<Arguments&&>(arguments)...);
    else
      return ((arc::retainObject(), object(static_cast<Receiver&&>(receiver))).*
              member)(static_cast<Arguments&&>(arguments)...);
  }
  operator Member Class::*() const noexcept { return member; }

  Member Class::* member;
};

/// The adapter's base, where it cannot derive from the function object or must not copy it.
template <class Function> struct Indirect {
  Function function;
};

template <class Function>
using AdapterBase = std::conditional_t<std::is_reference_v<Function> || std::is_final_v<Function>,
                                       Indirect<Function>, Function>;

/// Qualified is the function object's type with the const and reference of the call.
template <class Qualified, class Function, class Adapter, class... Arguments>
auto callThrough(Adapter& adapter, Arguments&&... arguments)
    -> decltype(detail::callHolding(0, std::declval<Qualified>(), std::declval<Arguments>()...)) {
  if constexpr (std::is_same_v<AdapterBase<Function>, Function>)
    return detail::callHolding(0, static_cast<Qualified>(adapter),
                               static_cast<Arguments&&>(arguments)...);
  else
    return detail::callHolding(0, static_cast<Qualified>(adapter.function),
                               static_cast<Arguments&&>(arguments)...);
}

} // namespace detail

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are not expressions.
#define ARC_DETAIL_CALL_OPERATOR(qualifiers, Qualified)                                            \
  template <class... Arguments, class Callee = Qualified>                                          \
  auto operator()(Arguments&&... arguments) qualifiers->decltype(detail::callHolding(              \
      0, std::declval<Callee>(), std::declval<Arguments>()...)) {                                  \
    return detail::callThrough<Callee, Function>(*this, static_cast<Arguments&&>(arguments)...);   \
  }
// NOLINTEND(bugprone-macro-parentheses)

/// It derives from the function object, so that it is still one when an algorithm gives it back.
template <class Function> struct Adapted : detail::AdapterBase<Function> {
  ARC_DETAIL_CALL_OPERATOR(&, Function&)
  ARC_DETAIL_CALL_OPERATOR(const&, const Function&)
  ARC_DETAIL_CALL_OPERATOR(&&, Function&&)
};

#undef ARC_DETAIL_CALL_OPERATOR

/// A function has one signature, which class template argument deduction needs to see.
template <class Result, class... Parameters> struct Adapted<Result (*)(Parameters...)> {
  using Pointer = Result (*)(Parameters...);

  Slot<Result> operator()(Slot<Parameters>... arguments) const {
    return detail::callClaiming(function, static_cast<Slot<Parameters>&&>(arguments)...);
  }
  /// A template, so that a call does not consider it.
  template <class Same, class = std::enable_if_t<std::is_same_v<Same, Pointer>>>
  constexpr operator Same() const noexcept {
    return function;
  }
  friend constexpr bool operator==(Pointer other, Adapted self) noexcept {
    return other == self.function;
  }

  Pointer function;
};

template <class Result, class... Parameters>
constexpr Adapted<Result (*)(Parameters...)> adapt(Result (*function)(Parameters...)) noexcept {
  return {function};
}

/// A block that the caller holds for the whole call, so that copies of this need not.
template <class Result, class... Parameters>
auto adapt(Block<Result(Parameters...)>* block) noexcept {
  return [block](Parameters... arguments) -> Result {
    return block->invoke(static_cast<Parameters&&>(arguments)...);
  };
}

/// Another instantiation of the caller may give a data member, which is not called.
template <class Member, class Class> constexpr auto adapt(Member Class::* member) noexcept {
  if constexpr (std::is_function_v<Member>)
    return Adapted<detail::MemberCall<Member, Class>>{{member}};
  else
    return member;
}

template <class Function, class = std::enable_if_t<std::is_class_v<detail::Bare<Function>>>>
constexpr auto adapt(Function&& function) {
  using Stored = detail::Bare<Function>;
  if constexpr (std::is_final_v<Stored>)
    return Adapted<Stored>{{static_cast<Function&&>(function)}};
  else
    return Adapted<Stored>{static_cast<Function&&>(function)};
}

/// Converts to a std::function that is empty if the pointer or block is nil.
template <class Pointer> struct OrEmpty {
  template <class Function, class = std::enable_if_t<std::is_class_v<Function> &&
                                                     std::is_constructible_v<Function, Pointer>>>
  operator Function() && {
    if (!pointer)
      return nullptr;
    if constexpr (detail::isOwningType<Pointer>)
      return static_cast<Pointer&&>(pointer);
    else
      return arc::adapt(pointer);
  }

  Pointer pointer;
};
template <class Pointer> OrEmpty<Slot<Pointer>> orEmpty(Pointer pointer) {
  return {static_cast<Pointer&&>(pointer)};
}

/// For a library function that calls the very object that it is given, and does not keep it.
template <class Function> constexpr auto adaptInPlace(Function&& function) noexcept {
  return Adapted<Function&&>{{static_cast<Function&&>(function)}};
}

} // namespace arc
