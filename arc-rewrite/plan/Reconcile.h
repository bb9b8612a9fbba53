// One transfer for an expression of a template, from those that its instantiations need.
#pragma once

#include "plan/Plan.h"
#include "plan/PlanBuilder.h"

namespace arc_rewrite {

/// Adds it, with whatever else they then need. Refuses the program if no text would serve them all.
void addReconciled(const Plan& plan, PlanBuilder& builder, TokenRange range,
                   llvm::MutableArrayRef<Transfer> wanted);

} // namespace arc_rewrite
