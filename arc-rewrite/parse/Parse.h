// The first stage: from source files to a Unit.
#pragma once

#include "parse/ParseOptions.h"
#include "parse/Unit.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace arc_rewrite {

/// Calls `use` unless the source has errors other than semantic ones, which the unit's reporter
/// then tells of. The unit lives only for that call. Errors in a source that has not opted in are
/// left for the host compiler, so that unit's AST may be incomplete.
/// Returns false if an error was printed, by the parse or through the unit's reporter.
[[nodiscard]] bool parse(const ParseOptions& options, llvm::function_ref<void(Unit&)> use);

} // namespace arc_rewrite
