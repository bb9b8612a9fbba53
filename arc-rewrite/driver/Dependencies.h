// Dependency files (-MD and -MMD). The host writes one about the stand-in, and the driver
// corrects it to name the user's files.
#pragma once

#include "driver/StandIn.h"

#include <optional>

namespace arc_rewrite {

/// Where c++ would write the source's dependencies, if anywhere. "-" is standard output.
std::optional<std::string> dependencyFile(const CommandLine& line, llvm::StringRef source);

/// The flags that make the host write them to the stand-in's own file instead.
Words dependencyFlags(const CommandLine& line, const StandIn& standIn);

/// Corrects what the host wrote, if anything, and writes it where it was asked for.
llvm::Error deliverDependencies(const CommandLine& line, const StandIn& standIn);

} // namespace arc_rewrite
