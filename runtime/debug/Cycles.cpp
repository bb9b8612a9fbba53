// Closes one edge of each kind into a cycle, by a breadth-first search of its component.
#include "Cycles.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace arc::detail {
namespace {

/// Each search takes time in proportion to its component.
constexpr std::uint32_t mostSearchesPerComponent = 16;

class CycleFinder {
public:
  CycleFinder(const Graph& graph, const Leaks& leaks)
      : graph_(graph), leaks_(leaks), searches_(graph.nodes.size() + 1),
        arrivals_(graph.nodes.size()) {}

  Cycles run() {
    for (EdgeIndex index = 0; index < graph_.edges.size(); ++index) {
      const Edge& edge = graph_.edges[index];
      if (!leaks_.isOnCycle(edge) || shown_.contains(kindInComponent(edge)) ||
          searches_[leaks_.components[edge.source]]++ >= mostSearchesPerComponent)
        continue;
      close(index);
      record();
    }
    return std::move(cycles_);
  }

private:
  struct Arrival {
    /// The edge whose search last came here, plus one.
    EdgeIndex search;
    EdgeIndex by;
  };

  Key classOf(NodeIndex node) const {
    const Origin* origin = graph_.nodes[node].origin;
    return origin ? keyOf(origin->type.signature) : 0;
  }

  Key kindInComponent(const Edge& edge) const {
    return combine(combine(combine(edge.shape, classOf(edge.source)), classOf(edge.target)),
                   leaks_.components[edge.source]);
  }

  /// Sets the path to the shortest cycle that has this edge.
  void close(EdgeIndex first) {
    const NodeIndex start = graph_.edges[first].source;
    queue_.clear();
    reach(first, first);
    for (std::size_t next = 0; arrivals_[start].search != first + 1; ++next) {
      const Node& node = graph_.nodes[queue_[next]];
      for (EdgeIndex edge = node.firstEdge; edge < node.endEdge; ++edge)
        if (leaks_.isOnCycle(graph_.edges[edge]))
          reach(edge, first);
    }
    path_.clear();
    for (NodeIndex node = start; path_.empty() || path_.back() != first;) {
      path_.push(arrivals_[node].by);
      node = graph_.edges[path_.back()].source;
    }
    std::reverse(path_.begin(), path_.end());
    std::rotate(path_.begin(),
                std::min_element(path_.begin(), path_.end(),
                                 [&](EdgeIndex left, EdgeIndex right) {
                                   return rankAsStart(left) < rankAsStart(right);
                                 }),
                path_.end());
  }

  void reach(EdgeIndex by, EdgeIndex first) {
    const NodeIndex node = graph_.edges[by].target;
    if (arrivals_[node].search == first + 1)
      return;
    arrivals_[node] = {first + 1, by};
    queue_.push(node);
  }

  /// Named objects come first, then blocks, and the older before the younger.
  std::pair<int, NodeIndex> rankAsStart(EdgeIndex edge) const {
    const NodeIndex source = graph_.edges[edge].source;
    const Origin* origin = graph_.nodes[source].origin;
    return {origin ? static_cast<int>(origin->type.role) : INT_MAX, source};
  }

  void record() {
    Key kind = 1;
    for (const EdgeIndex index : path_) {
      const Edge& edge = graph_.edges[index];
      const Origin* origin = graph_.nodes[edge.source].origin;
      shown_.insert(kindInComponent(edge));
      kind = combine(combine(kind, edge.shape), classOf(edge.source));
      kind = combine(kind, origin && origin->line ? origin->line : "");
    }
    if (const std::size_t* known = kinds_.find(kind)) {
      ++cycles_.kinds[*known].times;
      return;
    }
    kinds_[kind] = cycles_.kinds.size();
    cycles_.kinds.push({cycles_.edges.size(), cycles_.edges.size() + path_.size(), 1});
    for (const EdgeIndex index : path_)
      cycles_.edges.push(index);
  }

  const Graph& graph_;
  const Leaks& leaks_;
  Cycles cycles_;
  /// Leads to a place in Cycles::kinds.
  Table<std::size_t> kinds_;
  KeySet shown_;
  /// By component.
  Vector<std::uint32_t> searches_;

  Vector<Arrival> arrivals_;
  Vector<NodeIndex> queue_;
  Vector<EdgeIndex> path_;
};

} // namespace

Cycles chooseCycles(const Graph& graph, const Leaks& leaks) noexcept {
  return CycleFinder(graph, leaks).run();
}

} // namespace arc::detail
