// The text of the reports on the object graph. Each takes the registry's lock.
#pragma once

#include "Graph.h"
#include "Leaks.h"

#include <cstddef>
#include <cstdio>

namespace arc::detail {

/// Prints nothing if nothing has leaked. Gives the number of leaked objects.
std::size_t printLeaks(std::FILE* stream, const Graph& graph, const Leaks& leaks) noexcept;

/// Counts objects, given the origin of each, by class and then by line.
void printCensus(std::FILE* stream, const Vector<const Origin*>& objects) noexcept;

void printGraphviz(std::FILE* stream, const Graph& graph, const Leaks& leaks) noexcept;

inline const char* plural(std::size_t count) noexcept { return count == 1 ? "" : "s"; }

} // namespace arc::detail
