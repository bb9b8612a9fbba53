// The reports that a program asks for while it runs.
#include "Print.h"
#include "Switches.h"

#include <arc/runtime/debug.h>

namespace arc::detail {
namespace {

/// One check at a time, so that two cannot both report a leak.
Mutex checkMutex;
Lasting<KeySet> reportedSerials;

void warnIfBlind() {
  static bool hasWarned;
  if (!hasDebugFiles() && !__atomic_exchange_n(&hasWarned, true, __ATOMIC_RELAXED))
    std::fputs("arc: reports on objects need a program built with --arc-debug, or with CMake's "
               "Debug configuration\n",
               stderr);
}

} // namespace

std::size_t reportNewLeaks(std::FILE* stream, debug::Timers timers) noexcept {
  warnIfBlind();
  const Lock lock(checkMutex);
  const std::optional<Graph> graph = takeSnapshot();
  if (!graph)
    return 0;
  const Leaks leaks = findLeaks(*graph, timers, *reportedSerials);
  for (NodeIndex index = 0; index < graph->nodes.size(); ++index)
    if (leaks.contains(index) && graph->nodes[index].origin)
      reportedSerials->insert(graph->nodes[index].serial);
  return printLeaks(stream, *graph, leaks);
}

void reportLiveObjects(std::FILE* stream) noexcept {
  warnIfBlind();
  Vector<const Origin*> objects;
  {
    const Lock lock(registryMutex);
    liveRecords->forEach([&](const Record& record) { objects.push(record.origin); });
  }
  std::fflush(stdout);
  std::fprintf(stream, "arc: %zu live object%s\n", objects.size(), plural(objects.size()));
  printCensus(stream, objects);
}

void reportGraph(std::FILE* stream) noexcept {
  warnIfBlind();
  if (const std::optional<Graph> graph = takeSnapshot())
    printGraphviz(stream, *graph, findLeaks(*graph, debug::Timers::Running));
}

} // namespace arc::detail
