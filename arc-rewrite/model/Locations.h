// Mends the places that Clang gives to calls and parameters.
#pragma once

#include "parse/Unit.h"

namespace arc_rewrite {

/// Makes `node->get()` begin at `node` where `get` has an explicit object parameter, and with it
/// every expression that starts with the call.
/// Moves an instantiation's parameters from the template's first declaration to its definition.
void mendLocations(const Unit& unit);

} // namespace arc_rewrite
