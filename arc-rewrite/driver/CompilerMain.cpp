// The arc-c++ command.
#include "driver/Crashes.h"
#include "driver/Front.h"

int main(int argc, const char** argv) {
  arc_rewrite::reportCrashes(argv[0]);
  const llvm::ExitOnError exitOnError("arc-c++: error: ");
  return exitOnError(arc_rewrite::runFront({argv + 1, argv + argc}));
}
