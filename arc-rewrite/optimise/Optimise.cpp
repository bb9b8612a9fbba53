#include "optimise/Optimise.h"

#include "optimise/Passes.h"

namespace arc_rewrite {

void optimise(Plan& plan) { borrowFromLocals(plan); }

} // namespace arc_rewrite
