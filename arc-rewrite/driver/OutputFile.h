// Writes a command's output, whole or not at all.
#pragma once

#include <llvm/Support/Error.h>

namespace arc_rewrite {

/// "-" is standard output. A file is replaced in one step, and is untouched after an error.
llvm::Error writeOutput(llvm::StringRef path, llvm::StringRef text);

/// For a caller that must fail before it makes its other outputs.
llvm::Error checkWritable(llvm::StringRef path);

/// Reads back what another program wrote. "-" is standard input.
llvm::Expected<std::string> readText(llvm::StringRef path);

} // namespace arc_rewrite
