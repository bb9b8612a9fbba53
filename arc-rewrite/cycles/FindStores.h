// Notes what is put in slots, and from which slot to which values are passed.
#pragma once

#include "cycles/Classes.h"
#include "parse/Unit.h"

namespace arc_rewrite {

/// Fills in the deposits, feeds and opposites.
void findStores(const Unit& unit, Classes& classes);

} // namespace arc_rewrite
