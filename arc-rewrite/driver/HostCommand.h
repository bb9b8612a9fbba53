// Plans the runs of the host compiler that carry out one command line.
#pragma once

#include "driver/StandIn.h"

#include <optional>

namespace arc_rewrite {

struct HostCommand {
  Words arguments;
  /// What it compiles, if that is a rewritten source. Never more than one: the flags that go
  /// with a stand-in would be wrong for any other source.
  const StandIn* standIn = nullptr;
};

struct HostPlan {
  /// Independent of one another.
  std::vector<HostCommand> commands;
  /// To run if they all succeed.
  std::optional<HostCommand> link;
};

/// The arguments for a line that has nothing to rewrite.
Words plainHostCommand(const CommandLine& line);

llvm::Expected<HostPlan> planHostCommands(const CommandLine& line, const StandIns& standIns);

} // namespace arc_rewrite
