// What happens when a scope is left, by any route.
#pragma once

#include <arc/lowered/holding.h>
#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/handoff.h>
#include <arc/runtime/pool.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <cstddef>
#include <exception>

/// Defers a call such as `arc::release(variable)` to the end of the scope. The call is looked up in
/// arc::deferred, where it makes a guard. A lambda would do the same, but would change the mangled
/// names of the user's lambdas in files built with and without the optimiser.
#define ARC_AT_EXIT(call) ARC_DETAIL_AT_EXIT(arcAtLine, __LINE__, call)
/// The same, where the line does not tell guards apart.
#define ARC_AT_EXIT_N(number, call) ARC_DETAIL_AT_EXIT(arcAtExit, number, call)

#define ARC_DETAIL_AT_EXIT(prefix, number, call) ARC_DETAIL_DECLARE_GUARD(prefix, number, call)
#define ARC_DETAIL_DECLARE_GUARD(prefix, number, call)                                             \
  [[maybe_unused]] const auto prefix##number = ::arc::deferred::call

namespace arc {
namespace detail {

/// Holder is a reference to the variable, or a copy of `this`.
template <class Holder> class ReleaseGuard {
public:
  ARC_DETAIL_INLINE explicit ReleaseGuard(Holder pointer) noexcept : pointer_(pointer) {}
  ReleaseGuard(const ReleaseGuard&) = delete;
  ARC_DETAIL_INLINE ~ReleaseGuard() {
    // A mixin's `this` may be plain in some instantiations.
    if constexpr (!isManagedValue<Bare<Holder>>)
      return;
    else if constexpr (std::is_const_v<std::remove_reference_t<Holder>>)
      arc::release(pointer_);
    else // As in a Strong, the destructor that this sets off finds the variable nil.
      detail::storeOwned(pointer_, nullptr);
  }

private:
  Holder pointer_;
};

class PoolGuard {
public:
  ARC_DETAIL_INLINE explicit PoolGuard(void* pool) noexcept : pool_(pool) {}
  PoolGuard(const PoolGuard&) = delete;
  ARC_DETAIL_INLINE ~PoolGuard() { autoreleasePoolPop(pool_); }

private:
  void* pool_;
};

} // namespace detail

namespace deferred::arc {

template <class Holder>
ARC_DETAIL_INLINE detail::ReleaseGuard<Holder> release(Holder&& pointer) noexcept {
  return detail::ReleaseGuard<Holder>(pointer);
}

ARC_DETAIL_INLINE detail::PoolGuard autoreleasePoolPop(void* pool) noexcept {
  return detail::PoolGuard(pool);
}

} // namespace deferred::arc

/// A function's first local. It hands the result off last, once nothing else can touch the pool.
class Result {
public:
  ARC_DETAIL_INLINE Result() noexcept {} // NOLINT(modernize-use-equals-default): always inlined.
  Result(const Result&) = delete;
  ARC_DETAIL_INLINE ~Result() { arc::autoreleaseReturnValue(object_); }

  template <class T> ARC_DETAIL_INLINE T* autoreleaseReturnValue(T* owned) noexcept {
    object_ = owned ? detail::ownedObjectOf(owned) : nullptr;
    return owned;
  }

private:
  const Object* object_ = nullptr;
};

/// The same, where a destructor may throw after the result is made. Then nobody will take it.
class UncertainResult {
public:
  UncertainResult() = default;
  UncertainResult(const UncertainResult&) = delete;
  ~UncertainResult() {
    if (std::uncaught_exceptions() > exceptions_)
      return;
    const Object* owned = arc::retain(static_cast<detail::AnyObject&&>(object_));
    if (handsOff_)
      arc::autoreleaseReturnValue(owned);
    else if (isBoxed_)
      detail::unbox(owned);
  }

  template <class T> T* returnRetained(T* owned) noexcept {
    object_ = arc::adopt(owned ? detail::ownedObjectOf(owned) : nullptr);
    isBoxed_ = owned && detail::isForeign<T>;
    return owned;
  }
  template <class T> T* autoreleaseReturnValue(T* owned) noexcept {
    handsOff_ = true;
    return returnRetained(owned);
  }
  void forget() noexcept { object_ = nullptr; }

private:
  detail::AnyObject object_;
  bool handsOff_ = false;
  bool isBoxed_ = false;
  int exceptions_ = std::uncaught_exceptions();
};

/// Holds the temporaries in the range of a `for` until the loop ends.
template <std::size_t capacity> class Temporaries {
public:
  template <class T> ARC_DETAIL_INLINE Strong<T> keep(Strong<T>&& temporary) noexcept {
    // A temporary in a pack expansion is made many times, so the last place is a list.
    if (count_ == capacity)
      kept_[capacity - 1] = detail::chain(kept_[capacity - 1], detail::asObject(temporary.get()));
    else
      kept_[count_++] = detail::asObject(temporary.get());
    return static_cast<Strong<T>&&>(temporary);
  }

private:
  Strong<const Object> kept_[capacity];
  std::size_t count_ = 0;
};

} // namespace arc
