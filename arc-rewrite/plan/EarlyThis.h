// Refuses to count `this` before the object's arc::Object base has been constructed.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

void refuseCountingEarlyThis(const Plan& plan);

} // namespace arc_rewrite
