// Not llvm::InitLLVM, which would also take over the signals that HeldSignals needs.
#include "driver/Crashes.h"

#include "driver/Signals.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/Support/PrettyStackTrace.h>
#include <llvm/Support/Signals.h>

#include <cstdio>
#include <cstdlib>
#include <new>

namespace arc_rewrite {
namespace {

/// It must not allocate.
[[noreturn]] void giveUp(const char* reason) {
  std::fprintf(stderr, "arc-rewrite: error: %s\n", reason);
  std::_Exit(EXIT_FAILURE);
}

/// Running out of memory, threads or file size is no fault of the tool's.
void reportExhaustion() {
  std::set_new_handler([] { giveUp("out of memory"); });
  llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { giveUp("out of memory"); });
  llvm::install_fatal_error_handler([](void*, const char* reason, bool) { giveUp(reason); });
  // The write then fails. Unlike SIG_IGN, a handler is not passed on to the host compiler.
  std::signal(SIGXFSZ, [](int) {});
}

} // namespace

void reportCrashes(const char* program) {
  const auto dispositions =
      llvm::map_to_vector(endingSignals, [](int signal) { return std::signal(signal, SIG_IGN); });
  llvm::setBugReportMsg("arc-rewrite has crashed. Please report this as a bug, with the command "
                        "line, the source and the stack trace below.\n");
  llvm::EnablePrettyStackTrace();
  llvm::sys::PrintStackTraceOnErrorSignal(program);
  for (const auto [signal, disposition] : llvm::zip_equal(endingSignals, dispositions))
    std::signal(signal, disposition);
  reportExhaustion();
}

} // namespace arc_rewrite
