// The check stage: refuses what cannot be rewritten safely, and warns of likely mistakes.
#pragma once

#include "model/Model.h"

namespace arc_rewrite {

/// Tells the unit's reporter of every fault, in source order.
void check(const Model& model);

} // namespace arc_rewrite
