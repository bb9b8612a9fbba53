// Prints each change to the count of an object whose class is traced.
#pragma once

#include "Registry.h"
#include "Watcher.h"

#include <arc/runtime/word.h>

namespace arc::detail {

/// An object's class is not known until its constructors have run, so their changes wait.
void holdTraceOf(const Object* object) noexcept;
void dropHeldTrace(const Object* object) noexcept;

/// Prints the birth, and the changes that waited.
void traceBirth(const Record& record) noexcept;

void traceCount(const Object* object, CountChange change, Word newCount) noexcept;

} // namespace arc::detail
