// A lambda gets no adapter from another instantiation, which would hold what it replaces.
// prints: +a +made -made | -a =nil | +b -b =nil | +c =c | -c
#include "probe.h"

#include <algorithm>
#include <vector>

std::vector<Probe*> probes(1);

struct Maker {
  Probe* operator()(Probe*) const { return new Probe("made"); }
};

template <class T> struct Shower {
  T operator()(T value) const { return show(value), value; }
};

template <class Function> void forEach(Function function) {
  std::for_each(probes.begin(), probes.end(), function);
  say("|");
}

int main() {
  probes[0] = new Probe("a");
  forEach(Maker());
  forEach([](auto& slot) { slot = nullptr, show(slot); });
  probes[0] = new Probe("b");
  forEach([](Probe*& slot) { slot = nullptr, show(slot); });
  probes[0] = new Probe("c");
  forEach(Shower<Probe*>());
}
