// Chooses the cycles that a report shows.
#pragma once

#include "Graph.h"
#include "Leaks.h"

#include <cstddef>

namespace arc::detail {

/// One of the cycles that pass through the same slots of objects from the same lines.
struct Cycle {
  /// Its range in Cycles::edges. It starts at its oldest named object.
  std::size_t first;
  std::size_t end;
  /// How many components have one like it.
  std::size_t times;
};

struct Cycles {
  Vector<Cycle> kinds;
  Vector<EdgeIndex> edges;
};

/// A component can have exponentially many cycles. These are the shortest through each kind of
/// slot, so that they show every declaration that could be made weak.
Cycles chooseCycles(const Graph& graph, const Leaks& leaks) noexcept;

} // namespace arc::detail
