// Weak cells: what stands between weak slots and an object that has no generation in the shadow
// table. A cell is freed when its object dies, and its address is only ever used for cells.
#pragma once

#include "Arena.h"
#include "Generation.h"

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

  /// Keeps the cells' allocator whole across fork(). To be called once.
  static void guardForks() noexcept;

  /// Makes the cell's handle fail from now on, and frees the cell.
  void expire() noexcept;

  static WeakCell* at(CellOffset offset) noexcept {
    return reinterpret_cast<WeakCell*>(arena.base() + offset);
  }
  static WeakCell* of(WeakHandle handle) noexcept { return at(static_cast<CellOffset>(handle)); }

  // These may be asked through an expired handle. A tag that is read before the handle is found
  // to be good is the object's.
  BiasTag biasTag() const noexcept { return biasTag_.load(std::memory_order_acquire); }
  Generation& generation() noexcept { return generation_; }

  // These need the generation's lock, or a reference to the object.
  CellOffset offset() const noexcept { return static_cast<CellOffset>(arena.offsetOf(this)); }
  WeakHandle handle() const noexcept { return generation_.handleBits() | offset(); }
  Object* object() const noexcept { return reinterpret_cast<Object*>(~hiddenObject_); }
  std::ptrdiff_t displacement() const noexcept { return displacement_; }

  /// An object has one cell for each address within it that weak slots point to.
  WeakCell* next() const noexcept { return next_ ? at(next_) : nullptr; }
  void setNext(const WeakCell* next) noexcept { next_ = next ? next->offset() : 0; }

private:
  static void setUp() noexcept;
  static void* allocate() noexcept;
  static void returnBin() noexcept;
  static void rememberGenerations(const char* span) noexcept;

  static Arena arena;

  /// Complemented, so that leak checkers see no reference. It is the allocator's link when free.
  std::uintptr_t hiddenObject_;
  std::ptrdiff_t displacement_;
  Generation generation_;
  std::atomic<BiasTag> biasTag_;
  CellOffset next_;
};

static_assert(sizeof(WeakCell) == 32);

} // namespace arc::detail
