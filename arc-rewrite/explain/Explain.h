// Puts a rewrite into words, from the very plan and patches that make its output.
#pragma once

#include "explain/Report.h"
#include "plan/Plan.h"
#include "render/Splice.h"

namespace arc_rewrite {

/// Covers the files that have opted in, other than system headers.
Report explain(const Plan& plan, const PatchesByFile& patches);

} // namespace arc_rewrite
