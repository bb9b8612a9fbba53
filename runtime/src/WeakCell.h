// Weak cells: what stands between weak slots and an object.
//
// A handle is a cell's offset in its arena, with the cell's generation above it. The cell is freed
// when the object dies, and its next use has a higher generation, so old handles never match again.
// A cell's address is only ever used for cells, which makes it safe to look through any handle.
#pragma once

#include "Arena.h"

#include <arc/runtime/object.h>
#include <arc/runtime/weak.h>

#include <atomic>
#include <cstdint>

namespace arc::detail {

/// Never 0, and a multiple of 8.
using CellOffset = std::uint32_t;

class WeakCell {
public:
  /// A new cell that leads to `displacement` bytes from `object`. Null if memory has run out.
  static WeakCell* create(const Object* object, std::int32_t displacement) noexcept;

  /// Waits for any reader, makes the cell's handle fail from now on, and frees the cell.
  void expire() noexcept;

  static WeakCell* at(CellOffset offset) noexcept {
    return reinterpret_cast<WeakCell*>(arena.base() + offset);
  }
  static WeakCell* of(WeakHandle handle) noexcept { return at(static_cast<CellOffset>(handle)); }

  /// Keeps the object's memory from being freed until unlock(). False if the handle has expired.
  bool lock(WeakHandle handle) noexcept {
    WeakHandle seen = state_.load(std::memory_order_relaxed);
    if (ARC_DETAIL_LIKELY(seen == handle && tryLock(seen)))
      return true;
    return lockSlowly(handle);
  }
  void unlock(WeakHandle handle) noexcept { state_.store(handle, std::memory_order_release); }

  // These need the lock, or a reference to the object.
  CellOffset offset() const noexcept { return static_cast<CellOffset>(arena.offsetOf(this)); }
  WeakHandle handle() const noexcept { return generationBits() | offset(); }
  Object* object() const noexcept { return reinterpret_cast<Object*>(~hiddenObject_); }
  std::int32_t displacement() const noexcept { return displacement_; }

  /// An object has one cell for each address within it that weak slots point to.
  WeakCell* next() const noexcept { return next_ ? at(next_) : nullptr; }
  void setNext(CellOffset next) noexcept { next_ = next; }

private:
  static constexpr WeakHandle oneGeneration = WeakHandle{1} << 32;
  static constexpr WeakHandle generationMask = -oneGeneration;

  WeakHandle generationBits() const noexcept {
    return state_.load(std::memory_order_relaxed) & generationMask;
  }
  bool tryLock(WeakHandle seen) noexcept {
    return state_.compare_exchange_strong(seen, (seen & generationMask) | lockMark,
                                          std::memory_order_acquire, std::memory_order_relaxed);
  }
  bool lockSlowly(WeakHandle handle) noexcept;

  static void setUp() noexcept;
  static void* allocate() noexcept;
  static void returnBin() noexcept;
  static void rememberGenerations(const char* span) noexcept;

  static Arena arena;
  /// Odd, and different after each fork, so that a child can tell locks that nobody will release.
  static std::uint32_t lockMark;

  /// Complemented, so that leak checkers see no reference. It is the allocator's link when free.
  std::uintptr_t hiddenObject_;
  /// The generation, above: the offset if in use, lockMark if locked, or 0 if free.
  std::atomic<WeakHandle> state_;
  std::int32_t displacement_;
  CellOffset next_;
};

} // namespace arc::detail
