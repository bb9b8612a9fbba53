// Writes the graph in the DOT language.
#include "Print.h"

#include <string_view>

namespace arc::detail {
namespace {

void printNode(std::FILE* stream, const Node& node, NodeIndex index, bool hasLeaked) {
  Text label;
  if (node.origin) {
    label.escaped(node.origin->className) << " #" << static_cast<std::int64_t>(node.serial)
                                          << "\\ncount " << static_cast<std::int64_t>(node.count);
    (label << "\\n").escaped(node.origin->madeAt().view());
  }
  const char* shape = node.origin ? "ellipse" : "point";
  std::fprintf(stream, "  n%u [label=\"%s\", shape=%s%s];\n", index, label.chars(),
               node.isNamed() ? "box" : shape, hasLeaked ? ", color=red" : "");
}

void printEdge(std::FILE* stream, const Edge& edge, std::string_view label, bool isOnCycle) {
  consume(label, ".");
  consume(label, " ");
  std::fprintf(stream, "  n%u -> n%u [label=\"%s\"%s];\n", edge.source, edge.target,
               Text().escaped(label).chars(), isOnCycle ? ", color=red" : "");
}

} // namespace

void printGraphviz(std::FILE* stream, const Graph& graph, const Leaks& leaks) noexcept {
  const Lock lock(registryMutex);
  std::fputs("digraph objects {\n", stream);
  for (NodeIndex index = 0; index < graph.nodes.size(); ++index)
    printNode(stream, graph.nodes[index], index, leaks.contains(index));
  for (const Edge& edge : graph.edges)
    printEdge(stream, edge, graph.labelOf(edge), leaks.isOnCycle(edge));
  std::fputs("}\n", stream);
}

} // namespace arc::detail
