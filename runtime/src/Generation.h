// What makes a weak handle expire. A handle names a generation and repeats its number, which rises
// when the object dies. A generation's address is never used for anything else, so it is safe to
// look through any handle, and no slot needs to be tracked.
//
//   62         38 37                32 31                   0
//   [   number   | for the handle's kind | offset in an arena ]
#pragma once

#include "Bias.h"

#include <arc/runtime/weak.h>

#include <atomic>
#include <cstdint>

namespace arc::detail {

class Generation {
public:
  /// A multiple of `step`. Memory that is new, or was returned to the system, has 0.
  using Number = std::uint32_t;
  static constexpr Number step = 64;

  /// Prepares for a living object's handles. False if the numbers are used up: they never wrap.
  /// `highestPurged` is at least the number that was here when the memory was last returned.
  bool begin(const Number& highestPurged) noexcept {
    if (ARC_DETAIL_UNLIKELY(number() == 0))
      resumeFrom(highestPurged);
    return number() != last;
  }

  WeakHandle handleBits() const noexcept { return WeakHandle{number()} << 32; }

  /// Waits for any reader, and makes all handles fail from now on. `tag` is the object's.
  void expire(BiasTag tag) noexcept {
    const Number own = number();
    BiasRecord* record = threadBias;
    const bool biased = enterBias(record, tag);
    if (!biased)
      lock(own, tag);
    unlock(own + step);
    if (biased)
      leaveBias(record);
    // Whoever sees the memory's next use must also see that this one is over.
    std::atomic_thread_fence(std::memory_order_release);
  }

  /// Keeps the object's memory from being freed until unlock(). False if `expected` has expired.
  /// It ends the bias of `tag`, the object's, because the biased thread does not take the lock.
  bool lock(Number expected, BiasTag tag) noexcept;
  void unlock(Number expected) noexcept { state_.store(expected, std::memory_order_release); }

  bool isUnlocked(Number expected) const noexcept {
    return state_.load(std::memory_order_relaxed) == expected;
  }
  Number number() const noexcept { return state_.load(std::memory_order_relaxed) & -step; }
  static Number of(WeakHandle handle) noexcept { return static_cast<Number>(handle >> 32) & -step; }

private:
  static constexpr Number last = INT32_MAX & -step;

  void resumeFrom(Number highestPurged) noexcept;

  /// The number, plus a mark while it is locked.
  std::atomic<Number> state_;
};

} // namespace arc::detail
