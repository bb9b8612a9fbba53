// Weak cells: what stands between weak slots and an object.
//
// A handle is a cell's offset in its arena, with the cell's generation above it. The cell is freed
// when the object dies, and its next use has a higher generation, so old handles never match again.
// A cell's address is only ever used for cells, which makes it safe to look through any handle.
#pragma once

#include "Arena.h"

#include <arc/runtime/bias.h>
#include <arc/runtime/object.h>
#include <arc/runtime/weak.h>

#include <atomic>
#include <cstddef>
#include <cstdint>

namespace arc::detail {

/// Never 0, and a multiple of 32, so it fits the middle bits of a word.
using CellOffset = std::uint32_t;

class WeakCell {
public:
  /// A new cell that leads to `displacement` bytes from `object`. Null if memory has run out.
  static WeakCell* create(const Object* object, std::ptrdiff_t displacement, BiasTag tag) noexcept;

  /// Waits for any reader, makes the cell's handle fail from now on, and frees the cell.
  void expire() noexcept;

  static WeakCell* at(CellOffset offset) noexcept {
    return reinterpret_cast<WeakCell*>(arena.base() + offset);
  }
  static WeakCell* of(WeakHandle handle) noexcept { return at(static_cast<CellOffset>(handle)); }

  /// Keeps the object's memory from being freed until unlock(). False if the handle has expired.
  /// It ends the object's bias, because the biased thread does not take the lock.
  bool lock(WeakHandle handle) noexcept;
  void unlock(WeakHandle handle) noexcept { state_.store(handle, std::memory_order_release); }

  // These may be asked through an expired handle. A tag that is read before the handle is found
  // to be good is the object's.
  BiasTag biasTag() const noexcept { return biasTag_.load(std::memory_order_acquire); }
  bool isUnlocked(WeakHandle handle) const noexcept {
    return state_.load(std::memory_order_relaxed) == handle;
  }

  // These need the lock, or a reference to the object.
  CellOffset offset() const noexcept { return static_cast<CellOffset>(arena.offsetOf(this)); }
  WeakHandle handle() const noexcept { return generationBits() | offset(); }
  Object* object() const noexcept { return reinterpret_cast<Object*>(~hiddenObject_); }
  std::ptrdiff_t displacement() const noexcept { return displacement_; }

  /// An object has one cell for each address within it that weak slots point to.
  WeakCell* next() const noexcept { return next_ ? at(next_) : nullptr; }
  void setNext(const WeakCell* next) noexcept { next_ = next ? next->offset() : 0; }

private:
  static constexpr WeakHandle oneGeneration = WeakHandle{1} << 32;
  static constexpr WeakHandle generationMask = -oneGeneration;

  WeakHandle generationBits() const noexcept {
    return state_.load(std::memory_order_relaxed) & generationMask;
  }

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
  std::ptrdiff_t displacement_;
  std::atomic<BiasTag> biasTag_;
  CellOffset next_;
};

static_assert(sizeof(WeakCell) == 32);

} // namespace arc::detail
