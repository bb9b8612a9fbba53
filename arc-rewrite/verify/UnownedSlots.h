// arc::Slot<T*> asks once whether T is managed. Asked too early, as by a base class of T, it gives
// a plain pointer.
#pragma once

#include "parse/Unit.h"
#include "verify/Objections.h"

namespace arc_rewrite {

/// Finds the managed classes whose slots came out plain, and blames each one's definition.
std::vector<Objection> findUnownedSlots(const Unit& output, UserLines& lines);

} // namespace arc_rewrite
