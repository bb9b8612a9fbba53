// Where a foreign pointer is passed with less counting than a native one would be.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

/// Libraries look at counts, and call back with objects that are dying or with their lock released.
/// So even the literal translation does not hold an argument that a variable is sure to hold, or
/// that the callee consumes.
Use foreignUse(const Plan& plan, const Flow& flow, Source source);

} // namespace arc_rewrite
