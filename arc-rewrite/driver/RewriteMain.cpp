// The arc-rewrite command.
#include "driver/Compilation.h"
#include "driver/Crashes.h"
#include "driver/Front.h"
#include "driver/Heap.h"
#include "driver/RewriteCommand.h"

int main(int argc, const char** argv) {
  arc_rewrite::useHugePagesForHeap({argv + 1, argv + argc});
  arc_rewrite::reportCrashes(argv[0]);
  if (argc > 1 && argv[1] == arc_rewrite::compilerMode)
    return llvm::ExitOnError("arc-c++: error: ")(
        arc_rewrite::runCompilation({argv + 2, argv + argc}));
  const llvm::ExitOnError exitOnError("arc-rewrite: error: ");
  return exitOnError(arc_rewrite::runRewriteCommand({argv + 1, argv + argc}));
}
