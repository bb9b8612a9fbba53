// Lets one declaration serve both times that Clang reads a header of the runtime: with the source,
// where blocks are built in and slots are plain pointers, and with the output. Only what is
// compiled the second time ever runs.
#pragma once

#include <arc/runtime/config.h>

#if !defined(ARC_PARSING) || defined(ARC_REWRITTEN)
#include <arc/runtime/block.h>
#include <arc/runtime/slot_types.h>

namespace arc {

/// `Result (^)(Parameters...)`.
template <class Result, class... Parameters>
using BlockPointer = Block<Slot<Result(Parameters...)>>*;

namespace detail {

/// A strong slot for a managed pointer.
template <class Pointer> using Kept = Slot<Pointer>;

template <class Signature>
ARC_DETAIL_INLINE const Block<Signature>& callable(const Block<Signature>* block) noexcept {
  return *block;
}

} // namespace detail
} // namespace arc

#else

namespace arc {

template <class Result, class... Parameters> using BlockPointer = Result (^)(Parameters...);

namespace detail {

template <class Pointer> using Kept = Pointer;

template <class Pointer> Pointer callable(Pointer block) noexcept { return block; }

} // namespace detail
} // namespace arc

#endif
