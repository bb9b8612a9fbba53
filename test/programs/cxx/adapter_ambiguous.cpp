// A function that the library calls takes plain pointers, as from unretained elements.
// prints: +b +a =a =a -a -b
#include "probe.h"

#include <algorithm>
#include <functional>
#include <vector>

bool byName(Probe* a, Probe* b) { return *a->name < *b->name; }

int main() {
  Probe* b = new Probe("b");
  Probe* a = new Probe("a");
  std::vector<__unsafe_unretained Probe*> probes{b, a};
  std::sort(probes.begin(), probes.end(), byName);
  show(probes[0]);
  std::function<void(__unsafe_unretained Probe*)> call = show;
  call(a);
}
