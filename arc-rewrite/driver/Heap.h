// Sets the allocator up for Clang's way of using it.
#pragma once

#include <llvm/ADT/ArrayRef.h>

namespace arc_rewrite {

/// Saves a tenth of a large parse's time. Call it first, while there is one thread.
/// The largest file among the arguments tells how much of the heap that is worth doing for.
void useHugePagesForHeap(llvm::ArrayRef<const char*> arguments);

/// Keeps parses that run at once from waiting for one heap. Call it before their threads start.
void prepareHeapForThreads(unsigned count);

} // namespace arc_rewrite
