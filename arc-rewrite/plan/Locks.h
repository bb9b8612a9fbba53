// Some libraries' counts may change only under a lock, such as Python's GIL.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

/// Judges the literal translation, so that the verdict is the same with and without the optimiser.
void refuseCountingWhileUnlocked(const Plan& plan);

} // namespace arc_rewrite
