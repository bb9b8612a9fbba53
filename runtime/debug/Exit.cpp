// Looks twice. Before the globals die, it notes what they can reach, which is no leak whatever
// happens to it next. After them, it reports the rest, unless a destructor has broken its cycle.
#include "Exit.h"

#include "Print.h"
#include "Settings.h"

#include <arc/runtime/debug.h>

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace arc::detail {
namespace {

/// As LeakSanitizer's.
constexpr int statusAfterLeak = 23;

struct Ending {
  std::atomic<bool> hasBegun = false;
  bool hasFailed = false;
  KeySet reachableSerials;
};
Lasting<Ending> ending;

bool writeGraph(const Graph& graph, const Leaks& leaks) {
  std::FILE* file = std::fopen(settings->graph, "we");
  if (file)
    printGraphviz(file, graph, leaks);
  const bool isWritten = file && !std::ferror(file);
  if (file && std::fclose(file) == 0 && isWritten)
    return true;
  std::fprintf(stderr, "arc: cannot write '%s': %s\n", settings->graph, std::strerror(errno));
  return false;
}

void beginEnding() {
  if ((!settings->leaks && !settings->graph) || ending->hasBegun.exchange(true))
    return;
  const std::optional<Graph> graph = takeSnapshot(OwnPools::AsIfDrained);
  ending->hasFailed = !graph;
  if (!graph)
    return;
  const Leaks leaks = findLeaks(*graph, debug::Timers::Abandoned);
  for (NodeIndex index = 0; index < graph->nodes.size(); ++index)
    if (!leaks.contains(index) && graph->nodes[index].origin)
      ending->reachableSerials.insert(graph->nodes[index].serial);
  if (settings->graph && !writeGraph(*graph, leaks))
    ending->hasFailed = true;
}

bool isAnySuspectAlive() {
  const Lock lock(registryMutex);
  bool found = false;
  liveRecords->forEach(
      [&](const Record& record) { found |= !ending->reachableSerials.contains(record.serial); });
  return found;
}

/// Gives whether there were none.
bool reportLeaksAtExit() {
  if (!isAnySuspectAlive())
    return true;
  const std::optional<Graph> graph = takeSnapshot();
  return graph &&
         printLeaks(stderr, *graph,
                    findLeaks(*graph, debug::Timers::Abandoned, ending->reachableSerials)) == 0;
}

void finishEnding(int status, void* /*argument*/) {
  if (settings->live)
    reportLiveObjects(stderr);
  if (!settings->leaks && !settings->graph)
    return;
  if (!ending->hasBegun) {
    std::fputs(
        "arc: the objects were not checked: no debug file ended the program, and it was not the "
        "main thread that both loaded the first one and ended it\n",
        stderr);
    return;
  }
  const bool isClean = !ending->hasFailed && (!settings->leaks || reportLeaksAtExit());
  // The C library goes on with the remaining handlers, so coverage data is still written.
  if (!isClean && status == EXIT_SUCCESS)
    std::exit(statusAfterLeak);
}

} // namespace

ThreadEndMarker::~ThreadEndMarker() {
  if (gettid() == getpid())
    beginEnding();
}

void scheduleExitReports() noexcept {
  // exit() destroys its thread's variables before any static, even one that is made later on.
  static thread_local const ThreadEndMarker beforeStatics;
  on_exit(finishEnding, nullptr);
}

} // namespace arc::detail

void arc::instrumented::exit(int status) noexcept {
  detail::beginEnding();
  std::exit(status);
}
