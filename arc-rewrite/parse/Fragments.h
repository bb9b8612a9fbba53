// A file that is included inside a class, function or initialiser, as an X-macro list is, is part
// of the code around it.
#pragma once

#include "parse/IncludeGraph.h"
#include "parse/TokenStream.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace arc_rewrite {

/// Calls `found` for a token of each plain file that lies within a declaration in the dialect.
void findFragments(const TokenStream& tokens, const IncludeGraph& files,
                   llvm::function_ref<void(clang::SourceLocation)> found);

} // namespace arc_rewrite
