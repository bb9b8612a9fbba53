// What arc-rewrite does.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

namespace arc_rewrite {

/// Gives the exit status, or an error that has not been printed yet.
llvm::Expected<int> runRewriteCommand(llvm::ArrayRef<const char*> words);

} // namespace arc_rewrite
