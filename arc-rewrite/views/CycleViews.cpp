// The cycles that classes allow, as text and for Graphviz.
#include "cycles/Cycles.h"
#include "views/Printing.h"
#include "views/Views.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/StringExtras.h>

namespace arc_rewrite {
namespace {

using Hop = Cycles::Hop;
using llvm::raw_ostream;

std::string routeOf(const Cycles::Suspect& suspect) {
  std::string route;
  for (const Hop& hop : suspect.hops)
    route += hop.holder + "." + hop.path +
             (hop.capturedAs.empty() ? "" : " (captures " + hop.capturedAs + ")") + " -> ";
  return printable(route + suspect.hops.front().holder);
}

std::string sentenceFor(const Hop& hop) {
  std::string text = printable("`" + hop.declaredIn + "." + hop.path + "` holds ");
  if (!hop.capturedAs.empty())
    text += printable("a closure that captures `" + hop.capturedAs + "`, of class ");
  text += printable("`" + hop.holds + "`");
  if (hop.storedAt)
    text += " (" + shortPath(*hop.storedAt) + ")";
  if (hop.next != hop.holds)
    text += printable(", which may be the derived `" + hop.next + "`");
  return text;
}

void printRecursive(llvm::ArrayRef<Hop> hops, raw_ostream& out) {
  llvm::MapVector<unsigned, std::vector<const Hop*>> byClass;
  for (const Hop& hop : hops)
    byClass[hop.holderId].push_back(&hop);
  if (byClass.empty())
    return;
  printHeading(out, "trees and lists, which leak only if they are linked into a ring:");
  for (const auto& [id, own] : byClass) {
    out << "  " << shortPath(own.front()->place) << ": " << printable(own.front()->holder) << " (";
    llvm::interleaveComma(own, out, [&](const Hop* hop) { out << printable(hop->path); });
    out << ")\n";
  }
  out << '\n';
}

/// LLVM's own escaping is for labels that are records, and lets a backslash through.
/// Graphviz reads HTML's entities in any label.
std::string dotString(llvm::ArrayRef<std::string> lines) {
  std::string text;
  for (const char character : llvm::join(lines, "\n")) {
    if (character == '"' || character == '\\')
      text += '\\';
    text += character == '\n' ? "\\n" : std::string(1, character);
    if (character == '&')
      text += "amp;";
  }
  return '"' + text + '"';
}

class GraphPrinter {
public:
  explicit GraphPrinter(raw_ostream& out) : out_(out) {}

  void printEdge(const Hop& hop, llvm::StringRef colour) {
    printNode(hop.holderId, hop.holder);
    printNode(hop.nextId, hop.next);
    if (!edges_.insert({hop.holderId, hop.nextId, hop.path}).second)
      return;
    std::vector<std::string> label{printable(hop.path), shortPath(hop.place)};
    if (hop.storedAt)
      label.push_back(
          (hop.capturedAs.empty() ? "stored" : "captures " + printable(hop.capturedAs)) + " at " +
          shortPath(*hop.storedAt));
    out_ << "  c" << hop.holderId << " -> c" << hop.nextId << " [label=" << dotString(label)
         << ", color=" << colour << ", fontcolor=" << colour
         << (hop.next == hop.holds ? "" : ", style=dashed") << "];\n";
  }

private:
  void printNode(unsigned id, const std::string& name) {
    if (nodes_.insert(id).second)
      out_ << "  c" << id << " [label=" << dotString({printable(name)}) << "];\n";
  }

  raw_ostream& out_;
  std::set<unsigned> nodes_;
  std::set<std::tuple<unsigned, unsigned, std::string>> edges_;
};

} // namespace

void printCycles(const Report& report, raw_ostream& out) {
  const Cycles cycles = findCycles(report.classes);
  for (const Cycles::Suspect& suspect : cycles.suspects) {
    printInColour(out, suspect.isLikely ? raw_ostream::RED : raw_ostream::YELLOW,
                  suspect.isLikely ? "likely cycle: " : "possible cycle: ", /*bold=*/true);
    printHeading(out, routeOf(suspect));
    for (const Hop& hop : suspect.hops)
      out << "  " << shortPath(hop.place) << ": " << sentenceFor(hop) << '\n';
    out << '\n';
  }
  printRecursive(cycles.recursive, out);
  const auto likely =
      static_cast<size_t>(llvm::count_if(cycles.suspects, std::mem_fn(&Cycles::Suspect::isLikely)));
  out << likely << " likely and " << counted(cycles.suspects.size() - likely, "possible cycle")
      << ".\n";
}

void printCycleGraph(const Report& report, raw_ostream& out) {
  const Cycles cycles = findCycles(report.classes);
  out << "digraph cycles {\n"
         "  node [shape=box, style=rounded, fontname=Helvetica];\n"
         "  edge [fontname=Helvetica, fontsize=10];\n";
  GraphPrinter printer(out);
  for (const Cycles::Suspect& suspect : cycles.suspects)
    for (const Hop& hop : suspect.hops)
      printer.printEdge(hop, suspect.isLikely ? "firebrick" : "darkorange3");
  for (const Hop& hop : cycles.recursive)
    printer.printEdge(hop, "gray50");
  out << "}\n";
}

} // namespace arc_rewrite
