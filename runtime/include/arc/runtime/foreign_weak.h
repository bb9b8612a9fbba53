// Weak<T> for a class that another library counts, through that library's own weak reference.
#pragma once

#include <arc/runtime/foreign.h>
#include <arc/runtime/strong.h>
#include <arc/runtime/weak.h>

#include <cstddef>
#include <type_traits>

namespace arc {

template <class T> class Weak<T, std::enable_if_t<detail::isForeign<T>>> {
public:
  Weak() = default;
  Weak(std::nullptr_t) noexcept {}

  template <class U, class = detail::IfConverts<U, T>> Weak(U* pointer) noexcept { store(pointer); }
  template <class U, class = detail::IfConverts<U, T>>
  Weak(const Strong<U>& other) noexcept : Weak(other.get()) {}
  template <class U, class = detail::IfConverts<U, T>>
  Weak(const Weak<U>& other) noexcept : Weak(Strong<U>(other)) {}
  template <class U, class = detail::IfConverts<U, T>>
  Weak(Weak<U>&& other) noexcept : Weak(Strong<U>(other)) {
    other = nullptr;
  }

  Weak(const Weak& other) noexcept : Weak(Strong<T>(other)) {}
  Weak(Weak&& other) noexcept : Weak(Strong<T>(other)) { other.store(nullptr); }
  ~Weak() = default;

  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it reads before it stores.
  Weak& operator=(const Weak& other) noexcept {
    store(Strong<T>(other));
    return *this;
  }

  /// Everything else that converts to a Weak is assigned through this.
  Weak& operator=(Weak&& other) noexcept {
    const Strong<T> held = other;
    other.store(nullptr);
    store(held);
    return *this;
  }

  explicit operator bool() const noexcept { return Strong<T>(*this).get() != nullptr; }
  detail::WeakRead<T> operator->() const noexcept { return *this; }
  friend T& operator*(const detail::WeakRead<T>& read) noexcept { return *read.operator->(); }

private:
  friend struct detail::WeakAccess;

  void store(T* pointer) noexcept { reference_.store(detail::rootOf(pointer)); }

  T* loadRetained() const noexcept {
    if constexpr (std::is_convertible_v<T*, const detail::RootOf<T>*>)
      return static_cast<T*>(reference_.loadRetained());
    else
      return reinterpret_cast<T*>(reference_.loadRetained());
  }

  mutable typename detail::CountingOf<T>::WeakReference reference_{};
};

} // namespace arc
