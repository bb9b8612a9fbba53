// The arc-c++ command.
#include "driver/Compilation.h"
#include "driver/Crashes.h"

int main(int argc, const char** argv) {
  arc_rewrite::reportCrashes(argv[0]);
  const llvm::ExitOnError exitOnError("arc-c++: error: ");
  return exitOnError(arc_rewrite::runCompilation({argv + 1, argv + argc}));
}
