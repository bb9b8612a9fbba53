// Adds what the reports of ARC_DEBUG need. <arc/instrumented.h> defines the text that it adds.
#pragma once

#include "plan/Plan.h"
#include "render/Edit.h"

#include <vector>

namespace arc_rewrite {

/// Goes at the top of an instrumented output.
inline constexpr llvm::StringLiteral instrumentedMark = "#define ARC_INSTRUMENTED 1\n";

/// These edits come before the plan's own, so that they lie inside any on the same range.
std::vector<Edit> instrument(const Plan& plan);

} // namespace arc_rewrite
