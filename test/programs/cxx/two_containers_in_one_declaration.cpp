// Several variables or fields share one written container type.
// prints: +a =a =a -a
#include "probe.h"

#include <vector>

struct Graph {
  std::vector<Probe*> in, out;
  std::vector<__weak Probe*> before, after;
};

int main() {
  std::vector<Probe*> first{new Probe("a")}, second;
  second = first;
  Graph graph{first, second, {}, {first[0]}};
  show(graph.out[0]);
  show(graph.after[0]);
}
