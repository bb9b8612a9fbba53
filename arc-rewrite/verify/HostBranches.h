// The host compiler may take an #if branch that Clang skipped, and that was never rewritten.
#pragma once

#include "parse/Unit.h"

namespace arc_rewrite {

/// Refuses each such branch, in a file that has opted in, that could involve a managed pointer.
void checkHostBranches(const Unit& unit);

} // namespace arc_rewrite
