// A coroutine's signature keeps its plain pointers, but its frame must hold them from the start. So
// its body becomes a lambda, whose first parameter holds the arguments, `this` and the lambda
// itself.
#pragma once

#include <arc/lowered/holding.h>
#include <arc/runtime/slot_types.h>

namespace arc {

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
    const Strong<Closure> closure = arc::adopt(new Closure(body));
    add(closure);
    return closure->body(static_cast<CoroutineFrame&&>(*this),
                         static_cast<Arguments&&>(arguments)...);
  }

private:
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
