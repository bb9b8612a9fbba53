// The arc-rewrite command.
#include "driver/RewriteCommand.h"

int main(int argc, const char** argv) {
  const llvm::ExitOnError exitOnError("arc-rewrite: error: ");
  return exitOnError(arc_rewrite::runRewriteCommand({argv + 1, argv + argc}));
}
