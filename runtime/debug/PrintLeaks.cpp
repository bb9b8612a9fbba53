// Spells each cycle as a path, with the lines that made what is on it.
#include "Cycles.h"
#include "Print.h"

#include <algorithm>

namespace arc::detail {
namespace {

constexpr std::size_t mostCycles = 50;
constexpr std::size_t mostSteps = 40;
constexpr std::size_t mostLinesPerCycle = 12;
/// A step that is repeated more often is shown once.
constexpr std::size_t mostRepeats = 12;

class CyclePrinter {
public:
  CyclePrinter(std::FILE* stream, const Graph& graph, const EdgeIndex* first, const EdgeIndex* end)
      : stream_(stream), graph_(graph), first_(first), end_(end) {}

  void print(std::size_t times) {
    std::fputs("\n  ", stream_);
    printPath();
    if (times > 1)
      std::fprintf(stream_, "    %zu cycles like this\n", times);
    printLines();
  }

private:
  /// From one named object to the next, with the blocks and parts between them.
  struct Step {
    const EdgeIndex* end;
    Key shape;
  };

  const Node& sourceOf(const EdgeIndex* edge) const {
    return graph_.nodes[graph_.edges[*edge].source];
  }

  /// Only a cycle of smart pointers has no object to start from.
  const char* nameAt(const EdgeIndex* edge) const {
    const Origin* origin = sourceOf(edge).origin;
    return origin ? origin->className : "(std::shared_ptr)";
  }

  Step stepFrom(const EdgeIndex* edge) const {
    Key shape = combine(0, nameAt(edge));
    do
      shape = combine(shape, graph_.edges[*edge++].shape);
    while (edge != end_ && !sourceOf(edge).isNamed());
    return {edge, shape};
  }

  void printPath() const {
    const EdgeIndex* next = first_;
    for (std::size_t shown = 0; next != end_ && shown < mostSteps; ++shown)
      next = printStep(next);
    if (next != end_) {
      std::size_t hidden = 0;
      for (; next != end_; next = stepFrom(next).end)
        ++hidden;
      std::fprintf(stream_, "... (%zu more) -> ", hidden);
    }
    std::fprintf(stream_, "%s\n", nameAt(first_));
  }

  /// Gives the next edge to print.
  const EdgeIndex* printStep(const EdgeIndex* first) const {
    const Step step = stepFrom(first);
    std::fputs(nameAt(first), stream_);
    const EdgeIndex* shownEnd = first + std::min<std::size_t>(step.end - first, mostSteps);
    for (const EdgeIndex* edge = first; edge != shownEnd; ++edge)
      std::fputs(graph_.labelOf(graph_.edges[*edge]), stream_);
    if (shownEnd != step.end)
      std::fputs("...", stream_);

    std::size_t repeats = 1;
    const EdgeIndex* runEnd = step.end;
    for (; runEnd != end_ && stepFrom(runEnd).shape == step.shape; runEnd = stepFrom(runEnd).end)
      ++repeats;
    if (repeats > mostRepeats)
      std::fprintf(stream_, " (%zu times)", repeats);
    std::fputs(" -> ", stream_);
    return repeats > mostRepeats ? runEnd : step.end;
  }

  void printLines() {
    KeySet seen;
    for (const EdgeIndex* edge = first_; edge != end_; ++edge) {
      const Node& node = sourceOf(edge);
      if (node.isNamed() && seen.insert(keyOf(node.origin)))
        printOnce(Text() << node.origin->className << " made at " << node.origin->madeAt().view()
                         << (node.loopReferences > 0 ? ", and never invalidated" : ""));
      if (const char* line = graph_.edges[*edge].closureLine; line && seen.insert(keyOf(line)))
        printOnce(Text() << "closure written at " << line);
    }
  }

  void printOnce(const Text& line) {
    if (printed_.size() < mostLinesPerCycle && printed_.insert(combine(0, line.view())))
      std::fprintf(stream_, "    %s\n", line.chars());
  }

  std::FILE* stream_;
  const Graph& graph_;
  const EdgeIndex* first_;
  const EdgeIndex* end_;
  KeySet printed_;
};

void printCycles(std::FILE* stream, const Graph& graph, const Leaks& leaks) {
  const Cycles cycles = chooseCycles(graph, leaks);
  const Lock lock(registryMutex);
  const std::size_t shown = std::min(cycles.kinds.size(), mostCycles);
  std::for_each_n(cycles.kinds.begin(), shown, [&](const Cycle& cycle) {
    CyclePrinter(stream, graph, cycles.edges.begin() + cycle.first,
                 cycles.edges.begin() + cycle.end)
        .print(cycle.times);
  });
  if (const std::size_t rest = cycles.kinds.size() - shown; rest > 0)
    std::fprintf(stream, "\n  and %zu more kind%s of cycle\n", rest, plural(rest));
}

} // namespace

std::size_t printLeaks(std::FILE* stream, const Graph& graph, const Leaks& leaks) noexcept {
  Vector<const Origin*> lost;
  for (NodeIndex index = 0; index < graph.nodes.size(); ++index)
    if (leaks.contains(index) && graph.nodes[index].origin)
      lost.push(graph.nodes[index].origin);
  if (lost.empty())
    return 0;
  std::fflush(stdout);
  std::fprintf(stream, "arc: %zu object%s leaked\n", lost.size(), plural(lost.size()));
  printCycles(stream, graph, leaks);
  std::fputc('\n', stream);
  printCensus(stream, lost);
  return lost.size();
}

} // namespace arc::detail
