// Makes a function, member function or function object safe for library templates to call. They
// are not rewritten, so the adapter holds the arguments and claims the result in their place.
#pragma once

#include <arc/lowered/generic.h>
#include <arc/runtime/slot_types.h>

#include <type_traits>
#include <utility>

namespace arc {

/// What a function object is given for a managed argument.
enum class Lending : bool { AsItTakes, Plain };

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
template <Lending lending, class Function, class... Arguments,
          class = std::enable_if_t<lending == Lending::AsItTakes>,
          class = std::enable_if_t<!takesPlain<void, Function, Arguments...>>>
auto callHolding(int /*preferred*/, Function&& function, Arguments&&... arguments)
    -> Slot<std::invoke_result_t<Function, Arguments...>> {
  return detail::callClaiming(static_cast<Function&&>(function),
                              detail::hold(static_cast<Arguments&&>(arguments)).slot()...);
}
template <Lending, class Function, class... Arguments>
auto callHolding(long, Function&& function, Arguments&&... arguments) -> Slot<
    std::invoke_result_t<Function, decltype(std::declval<HeldArgument<Arguments>>().plain())...>> {
  return detail::callClaiming(static_cast<Function&&>(function),
                              detail::hold(static_cast<Arguments&&>(arguments)).plain()...);
}

/// Gives a member function the syntax of an ordinary call.
template <class Member, class Class> struct [[gnu::may_alias]] MemberCall {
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
  using Reference = std::conditional_t<std::is_reference_v<Function>, Function, const Function&>;

  constexpr explicit Indirect(Function given) : function(static_cast<Function&&>(given)) {}
  /// The library may pass the object on instead of calling it.
  constexpr operator Reference() const noexcept { return static_cast<Reference>(function); }

  Function function;
};

template <class Function>
using AdapterBase = std::conditional_t<std::is_reference_v<Function> || std::is_final_v<Function>,
                                       Indirect<Function>, Function>;

/// Qualified is the function object's type with the const and reference of the call.
template <Lending lending, class Qualified, class Function, class Adapter, class... Arguments>
auto callThrough(Adapter& adapter, Arguments&&... arguments)
    -> decltype(detail::callHolding<lending>(0, std::declval<Qualified>(),
                                             std::declval<Arguments>()...)) {
  if constexpr (std::is_same_v<AdapterBase<Function>, Function>)
    return detail::callHolding<lending>(0, static_cast<Qualified>(adapter),
                                        static_cast<Arguments&&>(arguments)...);
  else
    return detail::callHolding<lending>(0, static_cast<Qualified>(adapter.function),
                                        static_cast<Arguments&&>(arguments)...);
}

} // namespace detail

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are not expressions.
#define ARC_DETAIL_CALL_OPERATOR(qualifiers, Qualified)                                            \
  template <class... Arguments, class Callee = Qualified>                                          \
  auto operator()(Arguments&&... arguments) qualifiers->decltype(detail::callHolding<lending>(     \
      0, std::declval<Callee>(), std::declval<Arguments>()...)) {                                  \
    return detail::callThrough<lending, Callee, Function>(*this,                                   \
                                                          static_cast<Arguments&&>(arguments)...); \
  }
// NOLINTEND(bugprone-macro-parentheses)

/// It derives from the function object, so that it is still one when an algorithm gives it back.
template <class Function, Lending lending = Lending::AsItTakes>
struct [[gnu::may_alias]] Adapted : detail::AdapterBase<Function> {
  Adapted() = default;
  template <class Given>
  constexpr Adapted(std::in_place_t, Given&& function)
      : detail::AdapterBase<Function>(static_cast<Given&&>(function)) {}

  ARC_DETAIL_CALL_OPERATOR(&, Function&)
  ARC_DETAIL_CALL_OPERATOR(const&, const Function&)
  ARC_DETAIL_CALL_OPERATOR(&&, Function&&)
};

#undef ARC_DETAIL_CALL_OPERATOR

/// A function has one signature, which class template argument deduction needs to see. The library
/// may only store it, so it also does what else a function pointer does.
template <class Result, class... Parameters>
struct [[gnu::may_alias]] Adapted<Result (*)(Parameters...)> {
  using Pointer = Result (*)(Parameters...);

  constexpr Adapted(Pointer pointer = nullptr) noexcept : function(pointer) {}

  Slot<Result> operator()(Slot<Parameters>... arguments) const {
    return detail::callClaiming(function, static_cast<Slot<Parameters>&&>(arguments)...);
  }
  /// A template, so that a call does not consider it.
  template <class Same, class = std::enable_if_t<std::is_same_v<Same, Pointer>>>
  constexpr operator Same() const noexcept {
    return function;
  }
  constexpr explicit operator bool() const noexcept { return function != nullptr; }
  constexpr Adapted operator*() const noexcept { return *this; }

  template <class A, class B>
  using IfComparable =
      std::enable_if_t<std::is_convertible_v<A, Adapted> && std::is_convertible_v<B, Adapted>,
                       bool>;
  template <class A, class B>
  friend constexpr IfComparable<A, B> operator==(const A& a, const B& b) noexcept {
    return Adapted(a).function == Adapted(b).function;
  }
  template <class A, class B>
  friend constexpr IfComparable<A, B> operator!=(const A& a, const B& b) noexcept {
    return Adapted(a).function != Adapted(b).function;
  }

  Pointer function;
};

namespace qualified {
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
    return Adapted<detail::MemberCall<Member, Class>>(std::in_place,
                                                      detail::MemberCall<Member, Class>{member});
  else
    return member;
}

template <class Function, class = std::enable_if_t<std::is_class_v<detail::Bare<Function>>>>
constexpr auto adapt(Function&& function) {
  return Adapted<detail::Bare<Function>>(std::in_place, static_cast<Function&&>(function));
}
} // namespace qualified

/// Converts to a std::function that is empty if the pointer or block is nil.
template <class Pointer> struct OrEmpty {
  template <template <class...> class Function, class Signature,
            class = std::enable_if_t<std::is_function_v<Signature>>,
            class = std::enable_if_t<std::is_constructible_v<Function<Signature>, Pointer>>>
  operator Function<Signature>() const {
    if (!pointer)
      return nullptr;
    if constexpr (detail::isOwningType<Pointer>)
      return pointer;
    else
      return arc::adapt(pointer);
  }

  Pointer pointer;
};
template <class Pointer> OrEmpty<Slot<Pointer>> orEmpty(Pointer pointer) {
  return {static_cast<Pointer&&>(pointer)};
}

/// For a library function that calls the very object that it is given, and does not keep it.
template <Lending lending = Lending::AsItTakes, class Function>
constexpr auto adaptInPlace(Function&& function) noexcept {
  return Adapted<Function&&, lending>(std::in_place, static_cast<Function&&>(function));
}

} // namespace arc

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is not an expression.
#define ARC_DETAIL_ACCEPT_SLOTS(qualifiers)                                                        \
  template <class... ArcArguments,                                                                 \
            class = ::std::enable_if_t<(                                                           \
                ::arc::detail::isOwningType<::arc::detail::Bare<ArcArguments>> || ...)>>           \
  auto operator()(ArcArguments&&... arcArguments) qualifiers->decltype((*this)(                    \
      ::arc::detail::hold(static_cast<ArcArguments&&>(arcArguments)).plain()...)) {                \
    return (*this)(::arc::detail::hold(static_cast<ArcArguments&&>(arcArguments)).plain()...);     \
  }
// NOLINTEND(bugprone-macro-parentheses)

/// In a comparator or hash that deduces `T*`, which a container would call with slots.
#define ARC_ACCEPT_SLOTS ARC_DETAIL_ACCEPT_SLOTS() ARC_DETAIL_ACCEPT_SLOTS(const)
