// When a thread's remaining pool entries are released, as the thread or the process ends.
#pragma once

namespace arc::detail {

/// At the first pool or autorelease. The entries go when a thread_local made now would.
void scheduleDrainOfPools() noexcept;

/// At the first hand-off. The optimiser removes hand-offs, so the moment of this call decides
/// nothing: if there are no other entries, they go after all thread_locals and before any static.
void scheduleDrainOfHandOffs() noexcept;

} // namespace arc::detail
