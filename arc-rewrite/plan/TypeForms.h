// Decides what form a written type takes in the output.
#pragma once

#include "plan/Instantiations.h"
#include "plan/Plan.h"

namespace arc_rewrite {

/// Nothing if the type stays as it is.
std::optional<RewriteType> rewriteOf(const Plan& plan, const Instantiations& instantiations,
                                     const WrittenType& written);

} // namespace arc_rewrite
