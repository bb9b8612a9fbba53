// Not llvm::InitLLVM, which would also take over the signals that HeldSignals needs.
#include "driver/Crashes.h"

#include "driver/Signals.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/PrettyStackTrace.h>
#include <llvm/Support/Signals.h>

namespace arc_rewrite {

void reportCrashes(const char* program) {
  const auto dispositions =
      llvm::map_to_vector(endingSignals, [](int signal) { return std::signal(signal, SIG_IGN); });
  llvm::setBugReportMsg("arc-rewrite has crashed. Please report this as a bug, with the command "
                        "line, the source and the stack trace below.\n");
  llvm::EnablePrettyStackTrace();
  llvm::sys::PrintStackTraceOnErrorSignal(program);
  for (const auto [signal, disposition] : llvm::zip_equal(endingSignals, dispositions))
    std::signal(signal, disposition);
}

} // namespace arc_rewrite
