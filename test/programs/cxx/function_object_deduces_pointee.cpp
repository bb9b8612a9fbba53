// A function object whose operator() deduces `T*` is used by algorithms.
// prints: +b +a =a -b -a
#include "probe.h"

#include <algorithm>
#include <vector>

struct ByName {
  template <class T> bool operator()(const T* a, const T* b) const { return *a->name < *b->name; }
};

int main() {
  Probe* b = new Probe("b");
  std::vector<Probe*> probes{b, new Probe("a")};
  std::sort(probes.begin(), probes.end(), ByName());
  show(probes[0]);
  probes[1] = b = nullptr;
}
