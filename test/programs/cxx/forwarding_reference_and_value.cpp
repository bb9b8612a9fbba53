// `auto&&` in a template refers to a slot in one instantiation, and holds a new object in another.
// prints: +a -a +b -b +c -c +d -d end
#include "probe.h"

#include <ranges>
#include <vector>

struct Maker {
  Probe* operator[](int) { return new Probe("c"); }
};
template <class Range> void clearAll(Range&& range) {
  for (auto&& each : range)
    each = nullptr;
}
template <class Container> void clearFirst(Container&& container) {
  auto&& first = container[0];
  first = nullptr;
}

int main() {
  clearAll(std::views::iota(0, 1) | std::views::transform([](int) { return new Probe("a"); }));
  std::vector<Probe*> probes{new Probe("b")};
  clearAll(probes);
  clearFirst(Maker());
  probes.push_back(new Probe("d"));
  probes.erase(probes.begin());
  clearFirst(probes);
  say("end");
}
