// Priorities for what the library sets up as it is loaded, before the program's own initialisers.
//
// Handlers of fork() nest in the order of their registration. With ours innermost, the program's
// can use the runtime: none of them runs while the library holds a lock for the fork.
#pragma once

namespace arc::detail {

inline constexpr int coreStartup = 101;
/// For a part that may allocate objects while it holds its lock.
inline constexpr int laterStartup = 102;

/// A process may have each file of the library twice, in the program and in libarc-shared, and runs
/// the constructors of both. The program's exported variables override the others. So each of these
/// points to one file's private data, to tell which copy is in use and may lock for a fork.
extern const void* allocatorInUse;
extern const void* cellsInUse;
extern const void* loopsInUse;

} // namespace arc::detail
