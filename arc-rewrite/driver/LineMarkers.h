// Preprocessed output (-E). Its line markers name the stand-in, until the driver corrects them.
#pragma once

#include "driver/StandIn.h"

namespace arc_rewrite {

/// Corrects what the host printed, and writes it where it was asked for.
llvm::Error deliverPreprocessed(const CommandLine& line, const StandIn& standIn);

} // namespace arc_rewrite
