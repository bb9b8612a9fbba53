// How many empty spans keep their memory. Faulting a page in again costs more than making the
// objects on it, but a heap that has shrunk for good must go back to the system.
#pragma once

#include <algorithm>
#include <cstddef>

namespace arc::detail {

class Retention {
public:
  static constexpr std::size_t fewest = 16;
  static constexpr std::size_t most = 1024;

  void noteAcquired(bool wasUsedBefore) noexcept {
    ++inUse_;
    if (!wasUsedBefore)
      return;
    fall_ -= std::min<std::size_t>(fall_, 1);
    earned_ = std::clamp(++rise_, earned_, most);
  }

  void noteReleased() noexcept {
    --inUse_;
    rise_ -= std::min<std::size_t>(rise_, 1);
    // A stock would save little of a swing as large as this.
    if (++fall_ > most) {
      earned_ = fewest;
      fall_ = 0;
    }
  }

  /// As many as the program has been seen to fill again.
  std::size_t earned() const noexcept { return earned_; }
  /// A large heap may run up more, so that they go back in long runs.
  std::size_t limit() const noexcept { return earned_ + std::min(inUse_, most); }

private:
  std::size_t inUse_ = 0;
  std::size_t rise_ = 0; ///< How far the heap has grown back since it was last low.
  std::size_t fall_ = 0; ///< How far it has shrunk since it was last high.
  std::size_t earned_ = fewest;
};

} // namespace arc::detail
