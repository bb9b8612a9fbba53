// What arc-c++ does with a command line whose sources may opt in.
#pragma once

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace arc_rewrite {

/// Gives the exit status, or an error that has not been printed yet.
llvm::Expected<int> runCompilation(std::vector<std::string> words);

} // namespace arc_rewrite
