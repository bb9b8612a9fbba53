// The arc-rewrite command.
#include "driver/Crashes.h"
#include "driver/RewriteCommand.h"

int main(int argc, const char** argv) {
  arc_rewrite::reportCrashes(argv[0]);
  const llvm::ExitOnError exitOnError("arc-rewrite: error: ");
  return exitOnError(arc_rewrite::runRewriteCommand({argv + 1, argv + argc}));
}
