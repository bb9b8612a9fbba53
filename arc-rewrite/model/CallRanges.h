// Mends the source ranges that Clang gives to calls.
#pragma once

#include "parse/Unit.h"

namespace arc_rewrite {

/// Makes `node->get()` begin at `node` where `get` has an explicit object parameter, and with it
/// every expression that starts with the call.
void mendCallRanges(const Unit& unit);

} // namespace arc_rewrite
