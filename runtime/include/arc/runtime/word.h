// The one word that holds an object's count and state.
//
//   63   33     32     31                     5      4        3        2       1       0
//   [ count | shadowed | bias tag, or first cell | watched | biased | celled | stack | dying ]
//
//   live      count > 0. It starts at 1, the reference that `new` gives.
//   dropped   count = 0, between the last release and destruction. Weak reads already fail.
//   dying     Weak handles have expired, and the count is 1 again, so that the destructor can
//             retain and release `this`. It must be 1 when ~Object runs.
//   immortal  count < 0: made so, or pinned there by an overflow. It is never counted again.
//
//   stack     Its scope owns the first reference, and never releases it.
//   shadowed  It has weak handles that need no cell. The inline counting does not see this flag.
//   celled    The middle bits lead to its weak cells, which keep its bias tag instead.
//   biased    It has a bias tag. Until that is revoked, only the tag's thread writes the word.
//   watched   A debugging report follows it. It is never biased, so each count takes a slow path.
#pragma once

#include <cstdint>

namespace arc::detail {

using Word = std::int64_t;

inline constexpr Word dyingFlag = 1;
inline constexpr Word stackFlag = 2;
inline constexpr Word celledFlag = 4;
inline constexpr Word biasedFlag = 8;
inline constexpr Word watchedFlag = 16;
inline constexpr Word payloadMask = 0xFFFF'FFE0;
inline constexpr Word shadowedFlag = Word{1} << 32;
inline constexpr Word weakFlags = celledFlag | shadowedFlag;
inline constexpr Word oneReference = Word{1} << 33;
inline constexpr Word countMask = -oneReference;

/// In the middle of the negative range, so that updates already under way cannot leave it.
inline constexpr Word immortalCount = -(Word{1} << 62);

} // namespace arc::detail
