// What both commands do before and after they run the pipeline.
#pragma once

#include "driver/CommandLine.h"
#include "pipeline/Rewrite.h"

namespace arc_rewrite {

/// All but the source.
RewriteRequest makeRequest(const CommandLine& line);

/// Fails if writing `output` would destroy the source or a header that was inlined in it.
llvm::Error checkNotAnInput(llvm::StringRef output, const RewriteRequest& request,
                            const Rewritten& rewritten);

} // namespace arc_rewrite
