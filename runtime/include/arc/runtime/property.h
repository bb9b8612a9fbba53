// The slots of properties: those that any threads may use at once, and those that store a copy.
#pragma once

#include <arc/runtime/atomic_word.h>
#include <arc/runtime/casts.h>
#include <arc/runtime/compare.h>
#include <arc/runtime/config.h>
#include <arc/runtime/handoff.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>
#include <arc/runtime/weak.h>

#include <cstddef>
#include <type_traits>
#include <utility>

namespace arc {
namespace detail {

template <class T> void acceptSlot(Strong<T>) noexcept;

/// Well-formed if a strong slot could be initialised from a Source.
template <class Source, class T>
using IfStorable = decltype(detail::acceptSlot<T>(std::declval<Source>()));

[[noreturn]] ARC_DETAIL_EXPORT void stopForWrongCopy(const Object* original,
                                                     const Object* copy) noexcept;

/// copy() may be declared to return a base. Without RTTI it is trusted.
template <class T, class Base> T* downcast(Base* copy, [[maybe_unused]] T* original) noexcept {
  if constexpr (std::is_convertible_v<Base*, T*>) {
    return copy;
  } else {
#ifdef __cpp_rtti
    T* checked = arc::dynamicCast<T*>(const_cast<std::remove_cv_t<Base>*>(copy));
    if (copy && !checked)
      stopForWrongCopy(arc::objectOf(original), arc::objectOf(copy));
    return checked;
#else
    return arc::staticCast<T*>(copy);
#endif
  }
}

// What a slot keeps of the value that it is given.

struct KeepValue {
  template <class T> ARC_DETAIL_INLINE static Strong<T> of(Strong<T> value) noexcept {
    return value;
  }
};

struct KeepCopy {
  template <class T> static Strong<T> of(const Strong<T>& value) {
    if (!value.get())
      return nullptr;
    // In a template it may return an owning type.
    const auto copy = arc::adopt(value->copy());
    return detail::downcast<T>(copy.get(), value.get());
  }
};

} // namespace detail

/// `@property (copy, nonatomic)`. Moving one to another hands its copy over.
template <class T> class Copied : public Strong<T> {
public:
  Copied() = default;
  constexpr Copied(std::nullptr_t) noexcept {}
  template <class Source, class = detail::IfStorable<Source, T>>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): it does what the copy constructor does.
  Copied(Source&& value) : Strong<T>(detail::KeepCopy::of<T>(static_cast<Source&&>(value))) {}
  // NOLINTNEXTLINE(bugprone-copy-constructor-init)
  Copied(const Copied& other) : Strong<T>(detail::KeepCopy::of<T>(other)) {}
  Copied(Copied&&) noexcept = default;
  ~Copied() = default;

  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it copies before it releases.
  Copied& operator=(const Copied& other) {
    *this = Copied(other);
    return *this;
  }
  /// Everything else that converts to a Copied is assigned through this.
  Copied& operator=(Copied&&) noexcept = default;
  template <class Source> Copied& operator=(detail::PendingMove<Source>&& value) {
    *this = value.take();
    return *this;
  }
};

/// `@property (atomic)`. A read gives a Strong, and whatever a store drops dies after the store.
template <class T, class Keep = detail::KeepValue> class Atomic {
public:
  ARC_DETAIL_INLINE constexpr Atomic() noexcept = default;
  ARC_DETAIL_INLINE constexpr Atomic(std::nullptr_t) noexcept {}
  template <class Source, class = detail::IfStorable<Source, T>>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): it does what the copy constructor does.
  Atomic(Source&& value) : word_(Keep::template of<T>(static_cast<Source&&>(value))) {}
  Atomic(const Atomic& other) : Atomic(other.load()) {}
  Atomic(Atomic&& other) noexcept : word_(other.take()) {}
  ~Atomic() = default;

  template <class Source, class = detail::IfStorable<Source, T>>
  ARC_DETAIL_INLINE Atomic& operator=(Source&& value) {
    word_.exchange(Keep::template of<T>(static_cast<Source&&>(value)));
    return *this;
  }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it retains before it releases.
  Atomic& operator=(const Atomic& other) {
    *this = other.load();
    return *this;
  }
  template <class Source> Atomic& operator=(detail::PendingMove<Source>&& value) {
    *this = value.take();
    return *this;
  }
  Atomic& operator=(Atomic&& other) noexcept {
    if (this != &other)
      word_.exchange(other.take());
    return *this;
  }

  ARC_DETAIL_INLINE Strong<T> load() const noexcept { return word_.load(); }
  /// Leaves nil.
  ARC_DETAIL_INLINE Strong<T> take() noexcept { return word_.exchange(nullptr); }

  // For library templates, which are given the slot itself.

  template <class U, class = detail::IfConverts<T, U>> operator Strong<U>() const& noexcept {
    return load();
  }
  template <class U, class = detail::IfConverts<T, U>> operator Strong<U>() && noexcept {
    return take();
  }
  template <class U, class = detail::IfConverts<T, U>> operator Weak<U>() const noexcept {
    return load();
  }
  explicit operator bool() const noexcept { return word_.peek() != nullptr; }
  Strong<T> operator->() const noexcept { return load(); }

  template <class... Arguments, class Callee = Strong<T>>
  auto operator()(Arguments&&... arguments) const -> std::invoke_result_t<Callee, Arguments...> {
    return load()(static_cast<Arguments&&>(arguments)...);
  }

private:
  detail::AtomicWord<T> word_;
};

/// `@property (copy, atomic)`.
template <class T> using AtomicCopied = Atomic<T, detail::KeepCopy>;

template <class T, class Keep> ARC_DETAIL_INLINE T* retain(const Atomic<T, Keep>& slot) noexcept {
  return arc::retain(slot.load());
}
/// Hands the slot's own reference over, and leaves nil.
template <class T, class Keep> ARC_DETAIL_INLINE T* retain(Atomic<T, Keep>&& slot) noexcept {
  return arc::retain(slot.take());
}
template <class T, class Keep>
ARC_DETAIL_INLINE T* retainBlock(const Atomic<T, Keep>& slot) noexcept {
  return arc::retain(slot);
}
template <class T, class Keep> ARC_DETAIL_INLINE T* retainBlock(Atomic<T, Keep>&& slot) noexcept {
  return arc::retain(slot.take());
}

template <class T, class Keep>
ARC_DETAIL_INLINE Atomic<T, Keep>& storeStrong(Atomic<T, Keep>& slot,
                                               detail::NonDeduced<Strong<T>> value) {
  return slot = static_cast<Strong<T>&&>(value);
}
template <class T>
ARC_DETAIL_INLINE Copied<T>& storeStrong(Copied<T>& slot, detail::NonDeduced<Strong<T>> value) {
  return slot = value;
}

template <class T, class U, class Keep, class = detail::IfConverts<U, T>>
ARC_DETAIL_INLINE T*& storeStrong(T*& slot, Atomic<U, Keep>&& value) noexcept {
  return arc::storeStrong(slot, value.take());
}

template <class Char, class Traits, class T, class Keep>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream,
                                             const Atomic<T, Keep>& slot) {
  return stream << slot.load().get();
}

namespace detail {

/// For the result of a library template, such as std::exchange, that was given the slot itself.
template <class T, class Keep>
ARC_DETAIL_INLINE Strong<T> operator>>(PoolMark, Atomic<T, Keep>&& result) noexcept {
  return result.take();
}

template <class T> struct PlainOf<Copied<T>> : PlainOf<Strong<T>> {};
template <class T, class Keep> struct PlainOf<Atomic<T, Keep>> : PlainOf<Strong<T>> {};

template <class T> struct Operand<Copied<T>> : Operand<Strong<T>> {};
template <class T, class Keep> struct Operand<Atomic<T, Keep>> : Operand<Weak<T>> {};

} // namespace detail
} // namespace arc
