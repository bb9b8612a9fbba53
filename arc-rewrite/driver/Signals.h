// Lets a command remove its temporaries before a signal ends it. LLVM's own handlers remove only
// single files, and leave the host compiler running.
#pragma once

#include <llvm/ADT/SmallVector.h>

#include <sys/types.h>

#include <array>
#include <csignal>

namespace arc_rewrite {

/// Those that end a process through no fault of its own.
inline constexpr std::array endingSignals{SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};

/// While one exists, a signal that would end the process is held. It takes effect on destruction.
class HeldSignals {
public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals();

private:
  llvm::SmallVector<int> signals_;
};

/// Waits for a child, and passes held signals on to it. Gives its exit status as a shell would.
int waitForwardingSignals(pid_t child);

} // namespace arc_rewrite
