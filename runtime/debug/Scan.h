// Builds the graph. It runs code of the user's, and so only in a copy of the process.
#pragma once

#include "Graph.h"
#include "Watcher.h"

namespace arc::detail {

Graph scanObjects(OwnPools pools);

/// While this is true, the watcher passes on what happens, and does nothing else.
bool isScanning() noexcept;
void noteCountWhileScanning(const Object* object, CountChange change) noexcept;
void noteBirthWhileScanning(const WatchedType& type) noexcept;

/// How the runtime's own timers are walked.
extern const WatchedType timerType;

} // namespace arc::detail
