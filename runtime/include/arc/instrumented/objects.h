// Notes where an object is made, and checks one that nothing holds before it is used.
#pragma once

#include <arc/instrumented/reports.h>
#include <arc/instrumented/walk.h>
#include <arc/lowered/shared.h>
#include <arc/runtime/block.h>
#include <arc/runtime/block_pointer.h>
#include <arc/runtime/config.h>
#include <arc/runtime/hooks.h>
#include <arc/runtime/managed.h>

#include <cstddef>
#include <type_traits>

#define ARC_HERE __FILE__, __LINE__

namespace arc {
namespace detail {

template <class Body> inline constexpr const void* lambdaKey = &typeKey<Body>;
template <class Function, class... Parameters>
inline constexpr const void* lambdaKey<Forwarder<Function, Parameters...>> = &typeKey<Function>;

template <class T> struct Nature {
  static constexpr auto role = WatchedType::Role::Object;
  static constexpr const void* closure = nullptr;
};
template <class Body, class Base> struct Nature<Closure<Body, Base>> {
  static constexpr auto role = WatchedType::Role::Block;
  static constexpr const void* closure = lambdaKey<Body>;
};
template <class T, class Alignment> struct Nature<SharedCell<T, Alignment>> {
  static constexpr auto role = WatchedType::Role::Variable;
  static constexpr const void* closure = nullptr;
};

template <class Body, class Base> struct walking::Slots<Closure<Body, Base>> {
  static void walk(const Closure<Body, Base>& block, const Place* place) {
    const auto copy = [](const void* original) {
      static_cast<const Closure<Body, Base>*>(original)->copyToHeap();
    };
    foundClosure(&block, copy, lambdaKey<Body>, place);
  }
};

template <class T, class Alignment> struct walking::Slots<SharedCell<T, Alignment>> {
  static void walk(const SharedCell<T, Alignment>& cell, const Place* place) {
    if (cell.value)
      walking::walk(*cell.value, place);
  }
};

template <void (*)(void*, std::size_t) noexcept> struct Deallocator;
template <class T, class = Deallocator<&Object::operator delete> > inline constexpr bool
                       hasOwnAllocator = true;
template <class T>
    inline constexpr bool hasOwnAllocator < T,
    Deallocator < &T::operator delete>> = false;

template <class T> void noteMade(const T* object, const Birth& birth) noexcept {
  static constexpr WatchedType type{signatureOf<T>(), walking::walkErased<T>, Nature<T>::role,
                                    Nature<T>::closure, hasOwnAllocator<T>};
  if (object)
    watch(object, object, type, birth);
}

template <class T> T* madeByRuntime(T* object) noexcept {
  detail::noteMade(object, {nullptr, 0, nextSerial()});
  return object;
}

} // namespace detail

// In a template these two may be given what is not managed, and then do nothing.
namespace instrumented {

/// Begins `Making(ARC_HERE) >> new T`. The left of >> is evaluated first.
class Making {
public:
  ARC_DETAIL_INLINE constexpr Making(const char* file, unsigned line) noexcept
      : birth_{file, line, __builtin_is_constant_evaluated() ? 0 : detail::nextSerial()} {}

  template <class T> ARC_DETAIL_INLINE constexpr T* operator>>(T* object) const noexcept {
    if constexpr (std::is_base_of_v<Object, T>)
      detail::noteMade(object, birth_);
    return object;
  }

private:
  detail::Birth birth_;
};

/// Surrounds an unretained slot, or a bridge from `void*`, whose object is about to be used.
template <class Value>
ARC_DETAIL_INLINE constexpr Value&& alive([[maybe_unused]] const char* file,
                                          [[maybe_unused]] unsigned line, Value&& value) noexcept {
  using Pointer = detail::Bare<Value>;
  if constexpr (std::is_pointer_v<Pointer> && detail::isManagedValue<Pointer> &&
                !detail::isForeign<std::remove_pointer_t<Pointer>>)
    if (!__builtin_is_constant_evaluated() && detail::zombiesAreKept && value &&
        detail::isUntagged(value))
      detail::stopIfZombie(arc::objectOf(value), file, line);
  return static_cast<Value&&>(value);
}

} // namespace instrumented
} // namespace arc
