// Each pass is in the file of its name, which starts with why it is safe.
#pragma once

#include "plan/Plan.h"

namespace arc_rewrite {

void borrowFromLocals(Plan& plan);

} // namespace arc_rewrite
