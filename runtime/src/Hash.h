// The step that the hashes of values are built from.
#pragma once

#include <cstdint>

namespace arc::detail {

/// Spreads every bit over the word, so that tables which use only the low bits fill evenly.
constexpr std::uint64_t scramble(std::uint64_t bits) noexcept {
  constexpr std::uint64_t goldenRatio = 0x9E37'79B9'7F4A'7C15;
  bits = (bits ^ bits >> 32) * goldenRatio;
  return bits ^ bits >> 32;
}

} // namespace arc::detail
