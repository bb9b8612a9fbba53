// Lets one declaration serve both times that Clang reads a header of the runtime: with the source,
// where blocks are built in and slots are plain pointers, and with the output. Only what is
// compiled the second time ever runs.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/slot_types.h>

#include <type_traits>

namespace arc::detail {

/// A lambda or the like, and not a slot that holds a block.
template <class Function>
using IfFunctionObject = std::enable_if_t<std::is_class_v<Function> && !isOwningType<Function>>;

} // namespace arc::detail

#if !defined(ARC_PARSING) || defined(ARC_REWRITTEN)
#include <arc/runtime/block.h>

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

/// The body of a block that only calls a function.
template <class Function, class... Parameters> struct Forwarder {
  void operator()(Parameters... values) const { function(values...); }
  const Function function;
};

/// Calls `use` with a block that has a copy of the function.
template <class... Parameters, class Function, class Use>
auto withBlock(const Function& function, Use use) {
  return use(arc::stackBlock(Forwarder<Function, Parameters...>{function}).get());
}

} // namespace detail
} // namespace arc

#else

namespace arc {

template <class Result, class... Parameters> using BlockPointer = Result (^)(Parameters...);

namespace detail {

template <class Pointer> using Kept = Pointer;

template <class Pointer> Pointer callable(Pointer block) noexcept { return block; }

template <class... Parameters, class Function, class Use>
auto withBlock(Function function, Use use) {
  return use(^(Parameters... values) {
    function(values...);
  });
}

} // namespace detail
} // namespace arc

#endif
