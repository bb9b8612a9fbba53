// Monotonic time, in a form whose sums cannot overflow.
#pragma once

#include <algorithm>
#include <cstdint>
#include <ctime>

namespace arc::detail {

using Nanoseconds = std::int64_t;

inline constexpr Nanoseconds oneSecond = 1'000'000'000;
/// About 73 years.
inline constexpr Nanoseconds forever = INT64_MAX / 4;

inline Nanoseconds now() noexcept {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * oneSecond + time.tv_nsec;
}

/// A negative time, or NaN, is no time.
inline Nanoseconds durationOf(double seconds) noexcept {
  return seconds > 0
             ? static_cast<Nanoseconds>(std::min(seconds * oneSecond, static_cast<double>(forever)))
             : 0;
}

} // namespace arc::detail
