// Refuses to count `this` while another library's object has no references.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

void refuseCountingCountlessThis(const Plan& plan);

} // namespace arc_rewrite
