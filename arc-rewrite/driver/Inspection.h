// Makes one report of many sources.
#pragma once

#include "explain/Report.h"
#include "pipeline/Rewrite.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

namespace arc_rewrite {

/// Works on `jobs` sources at once, or with 0 on one for each core. A source that fails has its
/// errors printed, and is listed as refused. The one error is that some source reads `output`.
llvm::Expected<Report> inspectAll(llvm::ArrayRef<RewriteRequest> requests, unsigned jobs,
                                  llvm::StringRef output);

} // namespace arc_rewrite
