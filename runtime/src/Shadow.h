// The generations of small objects, in a table that runs parallel to the objects' arena. A handle
// then gives the object and its generation at once, and the object needs no weak cell.
#pragma once

#include "Arena.h"
#include "Generation.h"

#include <arc/runtime/object.h>
#include <arc/runtime/weak.h>

#include <cstddef>
#include <cstdint>

namespace arc::detail {

inline constexpr std::size_t objectArenaSize = std::size_t{32} << 30;
extern Arena objectArena;

class Shadow {
public:
  /// The handle that leads to `displacement` bytes from the object, or 0 if that takes a cell.
  static WeakHandle handleFor(const Object* object, std::ptrdiff_t displacement) noexcept;

  /// The handle that leads to an object itself, for one that has had a handle from here before.
  static WeakHandle laterHandleFor(const Object* object) noexcept {
    const std::size_t offset = objectArena.offsetOf(object);
    return at(offset).handleBits() | placeBits(offset, 0);
  }

  static bool made(WeakHandle handle) noexcept { return (handle & kindBit) != 0; }

  static Object* objectOf(WeakHandle handle) noexcept {
    return reinterpret_cast<Object*>(objectArena.base() + offsetOf(handle));
  }
  static std::ptrdiff_t displacementOf(WeakHandle handle) noexcept {
    return (handle >> 32 & (displacements - 1)) * unit - reach;
  }
  static Generation& generationOf(WeakHandle handle) noexcept { return at(offsetOf(handle)); }
  static Generation& generationOf(const Object* object) noexcept {
    return at(objectArena.offsetOf(object));
  }

  /// Returns the memory of an empty span's generations along with the span's own.
  static void purge(const char* span) noexcept;

private:
  static constexpr std::ptrdiff_t unit = alignof(Object);
  static constexpr std::ptrdiff_t displacements = Generation::step / 2;
  static constexpr std::ptrdiff_t reach = displacements / 2 * unit;
  static constexpr WeakHandle kindBit = WeakHandle{displacements} << 32;
  static_assert(objectArenaSize / unit - 1 <= UINT32_MAX);

  static WeakHandle placeBits(std::size_t offset, std::ptrdiff_t displacement) noexcept {
    return kindBit | (displacement + reach) / unit << 32 | static_cast<WeakHandle>(offset / unit);
  }
  static std::size_t offsetOf(WeakHandle handle) noexcept {
    return std::size_t{static_cast<std::uint32_t>(handle)} * unit;
  }
  /// No two objects start within one's size of each other.
  static Generation& at(std::size_t offset) noexcept {
    return reinterpret_cast<Generation*>(objectArena.shadow())[offset / sizeof(Object)];
  }
};

/// How many bytes of the arena one byte of the table stands for.
inline constexpr std::size_t shadowScale = sizeof(Object) / sizeof(Generation);

} // namespace arc::detail
