// What both commands do before and after they run the pipeline.
#pragma once

#include "driver/CommandLine.h"
#include "parse/InputLog.h"
#include "pipeline/Rewrite.h"

namespace arc_rewrite {

/// All but the source.
RewriteRequest makeRequest(const CommandLine& line);

/// Fails if writing `output` would destroy the source or any other file that was read.
llvm::Error checkNotAnInput(llvm::StringRef output, const RewriteRequest& request,
                            const InputLog& inputs);

} // namespace arc_rewrite
