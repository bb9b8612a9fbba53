// Which of a command line's sources may have opted in, by a look that takes no parse.
#pragma once

#include "driver/Host.h"

namespace arc_rewrite {

/// The sources that the rewriter has to see.
llvm::Expected<std::vector<const Argument*>> findCandidates(const CommandLine& line,
                                                            const Host& host);

} // namespace arc_rewrite
