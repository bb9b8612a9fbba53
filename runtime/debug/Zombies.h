// Dead objects that keep their memory, so that a use of one can be told from any other.
#pragma once

#include "Registry.h"
#include "Watcher.h"

namespace arc::detail {

/// Runs the destructor, and frees nothing.
void makeZombie(const Record& record) noexcept;

void stopIfZombieIsCounted(const Object* object, CountChange change) noexcept;

} // namespace arc::detail
