// What arc-c++ does itself. Loading Clang takes longer than compiling a small file, so it links
// little of it, and becomes either the host compiler or, if a source may opt in, arc-rewrite.
#pragma once

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace arc_rewrite {

/// As arc-rewrite's first argument, this makes it carry out the rest as arc-c++'s.
inline constexpr llvm::StringLiteral compilerMode = "--as-arc-c++";

/// If it returns, it gives the exit status, or an error that has not been printed yet.
llvm::Expected<int> runFront(const std::vector<std::string>& words);

} // namespace arc_rewrite
