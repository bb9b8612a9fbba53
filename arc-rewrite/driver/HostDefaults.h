// What the host compiler assumes when it is not told, and the rewriter must assume too.
#pragma once

#include "driver/Host.h"

namespace arc_rewrite {

/// The line after the arguments that come with the host, as in ARC_CXX="g++ -Iextra".
llvm::Expected<CommandLine> withHostArguments(const CommandLine& line, const Host& host);

/// The folders that the host searches unasked, but for its C++ library's.
llvm::Expected<Words> builtInFoldersOf(const CommandLine& line, const Host& host);

/// The line as the rewriter should read it: after flags that give Clang the host's target, language
/// standard and standard library, and after the host's own arguments.
llvm::Expected<CommandLine> withHostDefaults(const CommandLine& line, const Host& host);

} // namespace arc_rewrite
