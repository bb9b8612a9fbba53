// What the mutated copies of the optimiser's sources ask.
#pragma once

#include <string_view>

namespace arc_rewrite {

/// Whether this is the one check that is turned off.
bool isMutant(std::string_view name);

} // namespace arc_rewrite
