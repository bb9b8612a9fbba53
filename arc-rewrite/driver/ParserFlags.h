// Chooses which of a host compiler's flags the rewriter parses with.
#pragma once

#include "driver/CommandLine.h"

namespace arc_rewrite {

/// The flags that can change what a source means and that Clang accepts, and those that control
/// the rewriter's own warnings. A forced header is always the two words `-include FILE`.
Words parserFlags(const CommandLine& line);

} // namespace arc_rewrite
