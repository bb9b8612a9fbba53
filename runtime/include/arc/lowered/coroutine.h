// A coroutine's signature keeps its plain pointers, but its frame must hold them from the start. So
// its body becomes a lambda, whose first parameter holds the arguments, `this` and the lambda
// itself.
#pragma once

#include <arc/lowered/holding.h>
#include <arc/runtime/block.h>
#include <arc/runtime/slot_types.h>

#include <type_traits>

namespace arc {

namespace detail {

/// A class parameter on its way into the frame.
template <class T> struct Relayed {
  T* object;
};

template <class T> struct FrameParameter final : Object {
  explicit FrameParameter(T& original) : object(static_cast<T&&>(original)) {}
  ~FrameParameter() noexcept override {} // NOLINT(modernize-use-equals-default): T's may throw.
  T object;
};

template <class T> T&& deliver(Relayed<T>&& argument) noexcept {
  return static_cast<T&&>(*argument.object);
}
template <class Other> Other&& deliver(Other&& argument) noexcept {
  return static_cast<Other&&>(argument);
}

} // namespace detail

/// A class is moved once, as in any coroutine: into the frame, where the lambda refers to it.
template <class T> decltype(auto) relay(T& parameter) noexcept {
  if constexpr (std::is_same_v<Received<T>, T>)
    return static_cast<T&&>(parameter);
  else
    return detail::Relayed<T>{__builtin_addressof(parameter)};
}

class CoroutineFrame {
public:
  /// Gives what to pass in the argument's place, which for a block may be a copy.
  template <class Value> detail::Bare<Value> hold(Value&& argument) {
    if constexpr (detail::isManagedValue<detail::Bare<Value>>) {
      const Slot<detail::Bare<Value>> kept = argument;
      add(detail::asObject(kept.get()));
      return kept;
    } else {
      return static_cast<Value&&>(argument);
    }
  }

  template <class Body, class... Arguments> auto start(Body body, Arguments&&... arguments) {
    struct Closure final : Object {
      explicit Closure(Body captured) : body(captured) {}
      Body body;
    };
    auto* closure = new Closure(body);
    add(arc::adopt(closure));
    (keep(arguments), ...);
    return closure->body(static_cast<CoroutineFrame&&>(*this),
                         detail::deliver(static_cast<Arguments&&>(arguments))...);
  }

private:
  template <class T> void keep(detail::Relayed<T>& argument) {
    auto* kept = new detail::FrameParameter<T>(*argument.object);
    argument.object = __builtin_addressof(kept->object);
    add(arc::adopt(kept));
  }
  template <class Other> void keep(Other&) noexcept {}

  void add(detail::AnyObject object) {
    held_ = detail::chain(static_cast<detail::AnyObject&&>(held_),
                          static_cast<detail::AnyObject&&>(object));
  }

  detail::AnyObject held_;
};

/// An awaiter that may be copied, for an object that may not.
// NOLINTBEGIN(readability-identifier-naming): the language names these.
template <class T> struct AwaitedInPlace {
  bool await_ready() { return object.await_ready(); }
  template <class Handle> auto await_suspend(Handle handle) { return object.await_suspend(handle); }
  decltype(auto) await_resume() { return object.await_resume(); }

  T& object;
};
// NOLINTEND(readability-identifier-naming)

template <class T> AwaitedInPlace<std::remove_reference_t<T>> awaitInPlace(T&& object) noexcept {
  return {object};
}

} // namespace arc
