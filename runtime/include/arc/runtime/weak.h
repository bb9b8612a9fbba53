// Weak<T>: a slot that reads as nil once its object starts to die. It holds a handle that expires
// with the object, so nothing tracks the slot: it can be moved bitwise, and dropped at no cost.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/strong.h>

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <type_traits>

namespace arc {
namespace detail {

/// Zero for nil, negative for a tagged value, and otherwise a place and its generation.
using WeakHandle = std::intptr_t;

/// The handle that gives back `pointer`, which points into `object`. Nil if that is dying.
ARC_DETAIL_EXPORT WeakHandle makeWeakHandle(const Object* object, const void* pointer) noexcept;

/// The pointer that a positive handle was made from, retained, or null if the handle has expired.
ARC_DETAIL_EXPORT void* retainThroughHandle(WeakHandle handle) noexcept;

/// Stops the program, because the read of a weak slot at `file:line` needed an object.
[[noreturn]] ARC_DETAIL_EXPORT void stopOnNilWeak(const char* file, unsigned line) noexcept;
[[noreturn]] ARC_DETAIL_EXPORT void stopOnNilWeak() noexcept;

template <class T> ARC_DETAIL_INLINE WeakHandle weakHandleOf(const T* pointer) noexcept {
  if (!detail::isUntagged(pointer))
    return reinterpret_cast<WeakHandle>(pointer);
  return makeWeakHandle(arc::objectOf(pointer), pointer);
}

namespace hook {

// It ties with the default retainBlock, so a call has another type only if T overloads that.
template <class T> void retainBlock(T*);

template <class T, class = void> inline constexpr bool overloadsRetainBlock = false;
template <class T>
inline constexpr bool
    overloadsRetainBlock<T, std::void_t<decltype(*retainBlock(detail::somePointer<T>()))>> = true;

} // namespace hook

/// The handle for a pointer that is not nil, after any move to the heap that its class asks for.
template <class T, class U> ARC_DETAIL_INLINE WeakHandle weakHandleAs(U* pointer) {
  if constexpr (hook::overloadsRetainBlock<U>)
    return detail::weakHandleOf<T>(Strong<T>(pointer).get());
  else
    return detail::weakHandleOf<T>(pointer);
}

/// A weak slot's object, held for as long as this temporary lives.
template <class T> class WeakRead {
public:
  ARC_DETAIL_INLINE WeakRead(const Weak<T>& slot) noexcept : held_(slot) {
    if (ARC_DETAIL_UNLIKELY(!held_.get()))
      stopOnNilWeak();
  }
  ARC_DETAIL_INLINE const Strong<T>& operator->() const noexcept { return held_; }

private:
  Strong<T> held_;
};

// A namespace of its own, because argument-dependent lookup searches it for every Weak.
namespace word {

/// The word of a Weak<T>, or of the parameter through which `*` follows one.
template <class T> class WeakWord {
public:
  /// The word is then the object's address. As a default argument, the holder is a temporary of
  /// the expression that has the `*`, which is what std::invoke needs to be safe.
  ARC_DETAIL_INLINE WeakWord(const Weak<T>& slot, Strong<T>&& holder = Strong<T>()) noexcept
      : handle_(reinterpret_cast<WeakHandle>(arc::untagInPool(holder = slot))) {
    if (ARC_DETAIL_UNLIKELY(!handle_))
      stopOnNilWeak();
  }

  ARC_DETAIL_INLINE T& object() const noexcept { return *reinterpret_cast<T*>(handle_); }

private:
  friend Weak<T>;

  ARC_DETAIL_INLINE constexpr explicit WeakWord(WeakHandle handle) noexcept : handle_(handle) {}

  WeakHandle handle_;
};

/// One template, since compilers would compare the friend of each Weak<T> with all the others.
template <class T> ARC_DETAIL_INLINE T& operator*(WeakWord<T> read) noexcept {
  return read.object();
}

} // namespace word

/// Weak's one friend, for the reason that StrongAccess gives.
struct WeakAccess {
  template <class T>
  ARC_DETAIL_INLINE static constexpr WeakHandle load(const Weak<T>& slot) noexcept {
    return slot.load();
  }
  template <class T> static T* loadRetained(const Weak<T>& slot) noexcept {
    return slot.loadRetained();
  }
};

} // namespace detail

template <class T, class> class Weak : public detail::word::WeakWord<T> {
  using Base = detail::word::WeakWord<T>;

public:
  ARC_DETAIL_INLINE constexpr Weak() noexcept : Base(detail::WeakHandle{0}) {}
  ARC_DETAIL_INLINE constexpr Weak(std::nullptr_t) noexcept : Base(detail::WeakHandle{0}) {}

  template <class U, class = detail::IfConverts<U, T>>
  ARC_DETAIL_INLINE constexpr Weak(U* pointer) noexcept(noexcept(retainBlock(pointer)))
      : Base(pointer ? detail::weakHandleAs<T>(pointer) : 0) {}

  template <class U, class = detail::IfConverts<U, T>>
  ARC_DETAIL_INLINE constexpr Weak(const Strong<U>& other) noexcept
      : Base(other.get() ? detail::weakHandleOf<T>(other.get()) : 0) {}

  ARC_DETAIL_INLINE constexpr Weak(const Weak& other) noexcept : Base(other.load()) {}
  ARC_DETAIL_INLINE constexpr Weak(Weak&& other) noexcept : Base(other.take()) {}

  template <class U, class = detail::IfConverts<U, T>>
  ARC_DETAIL_INLINE constexpr Weak(const Weak<U>& other) noexcept : Base(convert(other)) {}

  template <class U, class = detail::IfConverts<U, T>>
  ARC_DETAIL_INLINE constexpr Weak(Weak<U>&& other) noexcept : Base(convert(other)) {
    other = nullptr;
  }

  ~Weak() = default;

  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): a handle owns nothing.
  ARC_DETAIL_INLINE constexpr Weak& operator=(const Weak& other) noexcept {
    store(other.load());
    return *this;
  }

  /// Everything else that converts to a Weak is assigned through this.
  ARC_DETAIL_INLINE constexpr Weak& operator=(Weak&& other) noexcept {
    if (this != &other)
      store(other.take());
    return *this;
  }

  /// In a template that also stores to a strong slot. The source keeps its reference.
  template <class Source>
  ARC_DETAIL_INLINE constexpr Weak& operator=(detail::PendingMove<Source>&& value) {
    *this = value.get();
    return *this;
  }

  ARC_DETAIL_INLINE constexpr explicit operator bool() const noexcept {
    T* held = arc::loadWeakRetained(*this);
    const bool alive = held != nullptr;
    arc::release(held);
    return alive;
  }

  /// Like `*`, it holds the object to the end of the full expression, and stops the program on nil.
  ARC_DETAIL_INLINE detail::WeakRead<T> operator->() const noexcept { return *this; }

private:
  friend struct detail::WeakAccess;

// GCC takes a field of an object that it cannot prove is there for an overflow.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#endif

  // Acquire and release, because a weak store may be what publishes the object to another thread.
  ARC_DETAIL_INLINE constexpr detail::WeakHandle load() const noexcept {
    return __builtin_is_constant_evaluated() ? handle_
                                             : __atomic_load_n(&handle_, __ATOMIC_ACQUIRE);
  }

  ARC_DETAIL_INLINE constexpr void store(detail::WeakHandle handle) noexcept {
    if (__builtin_is_constant_evaluated())
      handle_ = handle;
    else
      __atomic_store_n(&handle_, handle, __ATOMIC_RELEASE);
  }

#pragma GCC diagnostic pop

  ARC_DETAIL_INLINE constexpr detail::WeakHandle take() noexcept {
    const detail::WeakHandle handle = load();
    store(0);
    return handle;
  }

  /// A base class may lie at another address, which only the living object can tell.
  template <class U> static constexpr detail::WeakHandle convert(const Weak<U>& other) noexcept {
    if constexpr (std::is_same_v<const T, const U>) {
      return detail::WeakAccess::load(other);
    } else {
      U* held = arc::loadWeakRetained(other);
      const detail::WeakHandle handle = held ? detail::weakHandleOf<T>(held) : 0;
      arc::release(held);
      return handle;
    }
  }

  using Base::handle_;
  using Base::object;
};

template <class T> Weak(T*) -> Weak<T>;
template <class T> Weak(Strong<T>) -> Weak<T>;

/// Gives an owned pointer to the slot's object, or nil.
template <class T> ARC_DETAIL_INLINE constexpr T* loadWeakRetained(const Weak<T>& slot) noexcept {
  if constexpr (detail::isForeign<T>) {
    return detail::WeakAccess::loadRetained(slot);
  } else {
    const detail::WeakHandle handle = detail::WeakAccess::load(slot);
    if (handle == 0)
      return nullptr;
    if (mayBeTagged<std::remove_cv_t<T>> && handle < 0)
      return reinterpret_cast<T*>(handle);
    return static_cast<T*>(detail::retainThroughHandle(handle));
  }
}
template <class T> ARC_DETAIL_INLINE constexpr T* loadWeakRetained(const Strong<T>& slot) noexcept {
  return arc::retain(slot);
}
template <class T> ARC_DETAIL_INLINE constexpr T* retain(const Weak<T>& slot) noexcept {
  return arc::loadWeakRetained(slot);
}

template <class T, class U, class = detail::IfConverts<U, T>>
ARC_DETAIL_INLINE constexpr T*& storeStrong(T*& slot, const Weak<U>& value) noexcept {
  return detail::storeOwned(slot, arc::loadWeakRetained(value));
}

template <class T>
ARC_DETAIL_INLINE constexpr Weak<T>& storeWeak(Weak<T>& slot,
                                               detail::NonDeduced<Weak<T>> value) noexcept {
  return slot = static_cast<Weak<T>&&>(value);
}

/// Gives the initial value of a weak slot.
template <class T>
ARC_DETAIL_INLINE constexpr Weak<T> initWeak(T* value) noexcept(noexcept(Weak<T>(value))) {
  return value;
}
template <class T> ARC_DETAIL_INLINE constexpr Weak<T> initWeak(const Strong<T>& value) noexcept {
  return value;
}
template <class T> ARC_DETAIL_INLINE constexpr Weak<T> initWeak(Weak<T> value) noexcept {
  return value;
}
ARC_DETAIL_INLINE constexpr std::nullptr_t initWeak(std::nullptr_t) noexcept { return nullptr; }

// Objective-C's forms. A Weak is valid from its construction, so each is only a store.

template <class T>
ARC_DETAIL_INLINE constexpr Weak<T>& initWeak(Weak<T>& slot,
                                              detail::NonDeduced<Weak<T>> value) noexcept {
  return slot = static_cast<Weak<T>&&>(value);
}
template <class T, class U>
ARC_DETAIL_INLINE constexpr void copyWeak(Weak<T>& to, const Weak<U>& from) noexcept {
  to = from;
}
template <class T, class U>
ARC_DETAIL_INLINE constexpr void moveWeak(Weak<T>& to, Weak<U>& from) noexcept {
  to = static_cast<Weak<U>&&>(from);
}
template <class T> ARC_DETAIL_INLINE constexpr void destroyWeak(Weak<T>& slot) noexcept {
  slot = nullptr;
}

template <class Char, class Traits, class T>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                             const Weak<T>& slot) {
  return stream << Strong<T>(slot).get();
}

} // namespace arc
