// Asks a block's instantiations about a capture, where the capture list cannot.
#pragma once

#include "plan/OuterUses.h"

namespace arc_rewrite {

enum class Wanted : std::uint8_t { Held, LeftOut, Both };

/// What the instantiations of the block want of a use that is not exact. One that drops it still
/// holds it if that would not show, whatever others a file has, so that all files agree.
Wanted askInstantiations(const OuterUse& use, llvm::ArrayRef<const clang::BlockDecl*> blocks);

} // namespace arc_rewrite
