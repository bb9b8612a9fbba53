// The limit on a file's size, which is checked before the file is read.
#pragma once

#include <cstdint>

namespace arc_rewrite {

inline constexpr std::int64_t largestFileBytes = 256 << 20;

} // namespace arc_rewrite
