// Waiting for another thread to finish a few instructions.
#pragma once

#include <sched.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <ctime>

namespace arc::detail {

/// Not usleep(), in which a thread can be cancelled: the callers cannot be unwound.
inline void sleepBriefly() noexcept {
  constexpr timespec microsecond{0, 1000};
  syscall(SYS_clock_nanosleep, CLOCK_MONOTONIC, 0, &microsecond, nullptr);
}

/// A long wait means that the other thread is not running.
inline void backOff(unsigned attempt) noexcept {
  constexpr unsigned spins = 256;
  constexpr unsigned yields = 16;
  if (attempt >= spins + yields)
    sleepBriefly(); // A yield does not help a thread of lower priority.
  else if (attempt >= spins)
    sched_yield();
}

} // namespace arc::detail
