// The whole work on one source, from the parse to the verification.
#pragma once

#include "parse/ParseOptions.h"
#include "pipeline/Rewrite.h"

namespace arc_rewrite {

/// Gives nothing after an error, which it has printed. Explains the rewrite in `report`, if given
/// one.
std::optional<Rewritten> runStages(const RewriteRequest& request, const ParseOptions& options,
                                   Report* report = nullptr);

} // namespace arc_rewrite
