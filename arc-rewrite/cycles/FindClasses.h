// Reads from one source what the search for cycles needs.
#pragma once

#include "cycles/Classes.h"
#include "parse/Unit.h"

namespace arc_rewrite {

Classes findClasses(const Unit& unit);

} // namespace arc_rewrite
