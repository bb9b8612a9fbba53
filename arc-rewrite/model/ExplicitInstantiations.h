// Clang keeps no node for the explicit instantiation of a function or variable, so these
// declarations are found among the tokens.
#pragma once

#include "parse/Unit.h"

#include <vector>

namespace arc_rewrite {

/// Each from `template` to its semicolon, in order.
std::vector<TokenRange> findExplicitInstantiations(const Unit& unit);

} // namespace arc_rewrite
