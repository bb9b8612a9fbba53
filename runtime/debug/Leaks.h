// Tells leaked objects from reachable ones.
#pragma once

#include "Graph.h"
#include "Table.h"

#include <arc/runtime/debug.h>

#include <cstdint>

namespace arc::detail {

/// Nodes that all lead to one another have the same number. So a cycle lies within one component.
using Component = std::uint32_t;
inline constexpr Component reachable = 0;

struct Leaks {
  /// For each node.
  Vector<Component> components;

  bool contains(NodeIndex node) const { return components[node] != reachable; }
  /// Whether the edge is on a leaked cycle.
  bool isOnCycle(const Edge& edge) const {
    return contains(edge.source) && components[edge.source] == components[edge.target];
  }
};

/// Objects whose serial numbers are in `excused` count as reachable.
Leaks findLeaks(const Graph& graph, debug::Timers timers, const KeySet& excused = {}) noexcept;

} // namespace arc::detail
