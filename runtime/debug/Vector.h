// A growing array. The runtime links with any C++ library, so it cannot use one's containers.
#pragma once

#include "Stop.h"

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <type_traits>
#include <utility>

namespace arc::detail {

inline void* reallocateOrStop(void* memory, std::size_t bytes) noexcept {
  void* moved = std::realloc(memory, bytes);
  if (!moved)
    stop("out of memory for ARC_DEBUG's reports");
  return moved;
}

/// A copy that is never freed.
template <class T> const T* keepForever(const T& value) noexcept {
  static_assert(std::is_trivially_copyable_v<T>);
  return &(*static_cast<T*>(reallocateOrStop(nullptr, sizeof(T))) = value);
}

template <class T> class Vector {
  static_assert(std::is_trivially_copyable_v<T>);

public:
  constexpr Vector() noexcept = default;
  explicit Vector(std::size_t size, const T& value = {}) noexcept { resize(size, value); }
  Vector(Vector&& other) noexcept { swap(other); }
  Vector& operator=(Vector&& other) noexcept {
    swap(other);
    return *this;
  }
  ~Vector() { std::free(static_cast<void*>(items_)); }

  std::size_t size() const noexcept { return size_; }
  bool empty() const noexcept { return size_ == 0; }

  T* begin() noexcept { return items_; }
  T* end() noexcept { return items_ + size_; }
  const T* begin() const noexcept { return items_; }
  const T* end() const noexcept { return items_ + size_; }
  T& operator[](std::size_t index) noexcept { return items_[index]; }
  const T& operator[](std::size_t index) const noexcept { return items_[index]; }
  T& back() noexcept { return items_[size_ - 1]; }

  void push(T item) noexcept { resize(size_ + 1, item); }
  T pop() noexcept { return items_[--size_]; }
  void clear() noexcept { size_ = 0; }

  void resize(std::size_t size, T value = {}) noexcept {
    if (size > capacity_) {
      capacity_ = std::max(size, 2 * capacity_);
      // NOLINTNEXTLINE(bugprone-sizeof-expression): T may well be a pointer.
      items_ = static_cast<T*>(reallocateOrStop(static_cast<void*>(items_), capacity_ * sizeof(T)));
    }
    if (size > size_)
      std::fill(items_ + size_, items_ + size, value);
    size_ = size;
  }

private:
  void swap(Vector& other) noexcept {
    std::swap(items_, other.items_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

/// A global that is ready before any constructor runs, and outlasts every destructor.
template <class T> union Lasting {
  constexpr Lasting() noexcept : value() {}
  ~Lasting() {} // NOLINT(modernize-use-equals-default): that would be deleted.
  T* operator->() noexcept { return &value; }
  T& operator*() noexcept { return value; }

  T value;
};

} // namespace arc::detail
