// All that a program without --arc-debug has of the reports: it says that it cannot give them.
#include "Watcher.h"

#include "Switches.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace arc::detail {

/// Each file that is built with --arc-debug defines it.
[[gnu::weak]] extern const bool builtForDebugging;

Watcher* watcher;

/// Shared by the static and the shared library, which both start if a program has both.
bool switchesWereChecked; // NOLINT(misc-use-internal-linkage)

const char* switchText() noexcept {
  // A set-user-ID program must not write files or run tools for whoever starts it.
  const char* text = secure_getenv("ARC_DEBUG");
  return text ? text : "";
}

void printSwitches() noexcept {
  std::fputs("arc: ARC_DEBUG takes these switches, with commas between them:\n", stderr);
  for (const Switch& each : switchTable) {
    char usage[32];
    std::snprintf(usage, sizeof usage, each.value ? "%s=%s" : "%s", each.name, each.value);
    std::fprintf(stderr, "  %-13s%s\n", usage, each.help);
  }
}

bool hasDebugFiles() noexcept { return &builtForDebugging != nullptr; }

namespace {

[[gnu::constructor]] void explainIgnoredSwitches() {
  const char* text = switchText();
  if (!*text || hasDebugFiles() || std::exchange(switchesWereChecked, true))
    return;
  if (std::strcmp(text, "help") == 0)
    printSwitches();
  std::fprintf(stderr,
               "arc: ARC_DEBUG=%s needs a program built with --arc-debug, or with CMake's Debug "
               "configuration\n",
               text);
}

} // namespace
} // namespace arc::detail
