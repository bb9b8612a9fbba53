// Waiting for another thread to finish a few instructions.
#pragma once

#include <sched.h>
#include <unistd.h>

namespace arc::detail {

/// A long wait means that the other thread is not running.
inline void backOff(unsigned attempt) noexcept {
  constexpr unsigned spins = 256;
  constexpr unsigned yields = 16;
  if (attempt >= spins + yields)
    usleep(1); // A yield does not help a thread of lower priority.
  else if (attempt >= spins)
    sched_yield();
}

} // namespace arc::detail
