// Cleaning up a thread's state after its thread_local variables are gone.
#pragma once

#include <cstdint>

namespace arc::detail {

/// In the order of cleaning: draining the pools frees cells and blocks.
enum class ThreadResource : std::uint8_t { RunLoop, Pools, WeakCells, Blocks, Bias };

/// Has `cleanUp` called once when this thread ends. It may be asked for again during the clean-up.
void atThreadExit(ThreadResource resource, void (*cleanUp)()) noexcept;

/// Whether the clean-up has begun. A thread_local variable made after that is never destroyed.
bool areThreadLocalsGone() noexcept;

} // namespace arc::detail
