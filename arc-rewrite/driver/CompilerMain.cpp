// The arc-c++ command.
#include "driver/Compilation.h"

int main(int argc, const char** argv) {
  const llvm::ExitOnError exitOnError("arc-c++: error: ");
  return exitOnError(arc_rewrite::runCompilation({argv + 1, argv + argc}));
}
