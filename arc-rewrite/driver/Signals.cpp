// Holds fatal signals, and passes them on to the host compiler.
#include "driver/Signals.h"

#include <llvm/Support/Errno.h>

#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace arc_rewrite {
namespace {

constexpr int shellSignalBase = 128;

std::atomic<int> heldSignal;
std::atomic<pid_t> runningChild;

void hold(int signal) {
  heldSignal = signal;
  if (const pid_t child = runningChild)
    kill(child, signal);
}

} // namespace

HeldSignals::HeldSignals() {
  for (const int signal : endingSignals) {
    // Leave alone one that is already held, or is ignored, as under nohup.
    if (const auto previous = std::signal(signal, hold); previous == SIG_DFL)
      signals_.push_back(signal);
    else
      std::signal(signal, previous);
  }
}

HeldSignals::~HeldSignals() {
  for (const int signal : signals_)
    std::signal(signal, SIG_DFL);
  if (heldSignal != 0)
    std::raise(heldSignal);
}

int waitForwardingSignals(pid_t child) {
  runningChild = child;
  if (heldSignal != 0)
    kill(child, heldSignal);
  // Not llvm::sys::Wait, which loses the statuses 126 and 127 and the signal's number.
  int status = 0;
  const pid_t ended = llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0);
  runningChild = 0;
  if (ended != child)
    return EXIT_FAILURE;
  return WIFEXITED(status) ? WEXITSTATUS(status) : shellSignalBase + WTERMSIG(status);
}

} // namespace arc_rewrite
