// Reports what is autoreleased with no pool in place, and so stays until its thread ends.
#pragma once

#include <arc/runtime/object.h>

namespace arc::detail {

/// Just before the object's entry is pushed.
void checkAutorelease(const Object* object) noexcept;

/// Reports the rest: what ordinary files autoreleased, and results that no caller claimed.
void checkThreadsLastEntries() noexcept;

} // namespace arc::detail
