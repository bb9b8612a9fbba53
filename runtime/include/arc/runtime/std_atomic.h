// `std::atomic<Node*>`, which in the output is `std::atomic<arc::Strong<Node>>`.
#pragma once

#include <arc/runtime/atomic_word.h>
#include <arc/runtime/strong.h>

#include <cstddef>
#include <utility>

// <atomic> takes twice as long to compile as the whole runtime.
#if defined(__GLIBCXX__) && !_GLIBCXX_INLINE_VERSION
namespace std {
template <class T> struct atomic; // NOLINT(bugprone-std-namespace-modification, readability-*)
} // namespace std
#else
#include <atomic>
#endif

// NOLINTBEGIN(readability-identifier-naming): the standard fixes these names.

/// Every operation is sequentially consistent, which meets any order that it is asked for.
// NOLINTNEXTLINE(bugprone-std-namespace-modification): Strong is a program-defined type.
template <class T> struct std::atomic<arc::Strong<T>> {
  using value_type = arc::Strong<T>;
  static constexpr bool is_always_lock_free = false;

  constexpr atomic() noexcept = default;
  constexpr atomic(std::nullptr_t) noexcept {}
  atomic(value_type value) noexcept : word_(std::move(value)) {}
  template <class U, class = arc::detail::IfConverts<U, T>>
  atomic(U* value) : word_(value_type(value)) {}
  template <class U, class = arc::detail::IfConverts<U, T>>
  atomic(const arc::Strong<U>& value) noexcept : word_(value_type(value)) {}
  atomic(const atomic&) = delete;
  ~atomic() = default;

  // The reference is volatile so that a pointer does not also convert to it.
  atomic& operator=(const volatile atomic&) = delete;
  // NOLINTNEXTLINE(misc-unconventional-assign-operator): as in the primary template.
  value_type operator=(value_type value) noexcept {
    store(value);
    return value;
  }

  bool is_lock_free() const noexcept { return false; }
  operator value_type() const noexcept { return load(); }

  template <class... Order> value_type load(Order...) const noexcept { return word_.load(); }
  template <class... Order> void store(value_type value, Order...) noexcept {
    word_.exchange(std::move(value));
  }
  template <class... Order> value_type exchange(value_type value, Order...) noexcept {
    return word_.exchange(std::move(value));
  }

  template <class... Order>
  bool compare_exchange_strong(value_type& expected, value_type desired, Order...) noexcept {
    return word_.compareExchange(expected, std::move(desired));
  }
  template <class... Order>
  bool compare_exchange_weak(value_type& expected, value_type desired, Order...) noexcept {
    return word_.compareExchange(expected, std::move(desired));
  }

  template <class... Order> void wait(const value_type& old, Order...) const noexcept {
    word_.waitWhile(old.get());
  }
  void notify_one() const noexcept { word_.notify(); }
  void notify_all() const noexcept { word_.notify(); }

private:
  arc::detail::AtomicWord<T> word_;
};

// NOLINTEND(readability-identifier-naming)
