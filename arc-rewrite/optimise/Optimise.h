// Removes counting that cannot show: the same destructors run, in the same order.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

/// What is removed stays in the plan, with the reason.
void optimise(Plan& plan);

} // namespace arc_rewrite
