// A lambda with a template parameter list takes `T*`, and `std::vector<T*>`.
// prints: +a a a 1 -a
#include "probe.h"

#include <algorithm>
#include <vector>

int main() {
  std::vector<Probe*> probes{new Probe("a")};
  auto name = []<class T>(T* object) { say(object->name); };
  name(probes[0]);
  std::for_each(probes.begin(), probes.end(), name);
  auto size = []<class T>(const std::vector<T*>& all) { std::printf("%zu ", all.size()); };
  size(probes);
}
