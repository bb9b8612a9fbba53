// A reference that no edge explains comes from outside: a global, a local, a pool, or something
// that the walks cannot enter. What it leads to is reachable, and everything else has leaked.
#include "Leaks.h"

#include <algorithm>

namespace arc::detail {
namespace {

constexpr Component undecided = UINT32_MAX;

void markReachable(const Graph& graph, Vector<NodeIndex> pending, Vector<Component>& components) {
  while (!pending.empty()) {
    const NodeIndex next = pending.pop();
    if (std::exchange(components[next], reachable) == reachable)
      continue;
    for (EdgeIndex edge = graph.nodes[next].firstEdge; edge < graph.nodes[next].endEdge; ++edge)
      pending.push(graph.edges[edge].target);
  }
}

Vector<NodeIndex> findRoots(const Graph& graph, debug::Timers timers, const KeySet& excused) {
  Vector<std::uint64_t> explained(graph.nodes.size());
  for (const Edge& edge : graph.edges)
    ++explained[edge.target];
  Vector<NodeIndex> roots;
  for (NodeIndex index = 0; index < graph.nodes.size(); ++index) {
    const Node& node = graph.nodes[index];
    const std::uint64_t abandoned = timers == debug::Timers::Abandoned ? node.loopReferences : 0;
    if (node.count != explained[index] + abandoned ||
        (node.origin && excused.contains(node.serial)))
      roots.push(index);
  }
  return roots;
}

/// A timer that is on no cycle is doing its job, and holds its target as a global would.
Vector<NodeIndex> findWorkingTimers(const Graph& graph, const Leaks& leaks) {
  Vector<NodeIndex> timers;
  for (NodeIndex index = 0; index < graph.nodes.size(); ++index) {
    const Node& node = graph.nodes[index];
    if (node.loopReferences > 0 &&
        std::none_of(graph.edges.begin() + node.firstEdge, graph.edges.begin() + node.endEdge,
                     [&](const Edge& edge) { return leaks.isOnCycle(edge); }))
      timers.push(index);
  }
  return timers;
}

/// Tarjan's algorithm, with a stack of its own, since a cycle may be millions of objects long.
class ComponentFinder {
public:
  ComponentFinder(const Graph& graph, Vector<Component>& components)
      : graph_(graph), components_(components), order_(graph.nodes.size()) {}

  void run() {
    for (NodeIndex start = 0; start < graph_.nodes.size(); ++start) {
      if (components_[start] == undecided)
        enter(start);
      while (!path_.empty())
        advance();
    }
  }

private:
  struct Visit {
    NodeIndex node;
    EdgeIndex nextEdge;
    /// The earliest in order of the open nodes that it is known to lead to.
    std::uint32_t earliest;
  };

  void enter(NodeIndex node) {
    order_[node] = ++entered_;
    path_.push({node, graph_.nodes[node].firstEdge, entered_});
    open_.push(node);
  }

  void advance() {
    Visit& visit = path_.back();
    if (visit.nextEdge == graph_.nodes[visit.node].endEdge) {
      leave();
      return;
    }
    const NodeIndex target = graph_.edges[visit.nextEdge++].target;
    if (components_[target] != undecided)
      return;
    if (order_[target] == 0)
      enter(target);
    else
      visit.earliest = std::min(visit.earliest, order_[target]);
  }

  void leave() {
    const Visit visit = path_.pop();
    if (visit.earliest < order_[visit.node]) {
      path_.back().earliest = std::min(path_.back().earliest, visit.earliest);
      return;
    }
    while (components_[visit.node] == undecided)
      components_[open_.pop()] = visit.earliest;
  }

  const Graph& graph_;
  Vector<Component>& components_;
  Vector<std::uint32_t> order_;
  std::uint32_t entered_ = 0;
  Vector<Visit> path_;
  Vector<NodeIndex> open_;
};

} // namespace

Leaks findLeaks(const Graph& graph, debug::Timers timers, const KeySet& excused) noexcept {
  Leaks leaks{Vector<Component>(graph.nodes.size(), undecided)};
  markReachable(graph, findRoots(graph, timers, excused), leaks.components);
  ComponentFinder(graph, leaks.components).run();
  markReachable(graph, findWorkingTimers(graph, leaks), leaks.components);
  return leaks;
}

} // namespace arc::detail
