// An argument lives through an operator or an inserting member that the library finds by itself,
// and calls with an element of a range.
#include "probe.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <vector>

static Probe** source;
static void fill(Probe*& slot, const char* name) {
  slot = new Probe(name);
  source = &slot;
}
static int drop() {
  *source = nullptr;
  return 0;
}
static bool dropAndShow(Probe* probe) {
  drop();
  show(probe);
  return true;
}

struct Key {};
constexpr bool operator==(Probe* probe, Key) { return probe && dropAndShow(probe); }
static_assert(!(static_cast<Probe*>(nullptr) == Key()));
template <class T> struct Sum {
  Sum operator+(T* probe) const { return dropAndShow(probe), *this; }
};
struct Last {
  Probe* operator-(Probe* probe) const { return drop(), probe; }
};
struct Sink {
  using value_type = Probe*;
  void push_back(Probe* probe) { dropAndShow(probe); }
  void operator=(Probe* probe) { dropAndShow(probe); }
};
using Action = void (^)();
static Action actions[1];
struct Runner {
  Runner operator+(Action action) const {
    say(arc::debug::storage(action));
    actions[0] = nullptr;
    action();
    return *this;
  }
};

int main() {
  std::vector<Probe*> probes(1);
  fill(probes[0], "a");
  (void)std::find(probes.begin(), probes.end(), Key());
  fill(probes[0], "b");
  (void)std::accumulate(probes.begin(), probes.end(), Sum<Probe>());
  fill(probes[0], "c");
  Sink sink;
  std::copy(probes.begin(), probes.end(), &sink);
  fill(probes[0], "d");
  std::copy(probes.begin(), probes.end(), std::back_inserter(sink));
  @autoreleasepool {
    fill(probes[0], "e");
    std::minus<>()(Last(), probes[0]);
  }
  {
    Probe* probe = new Probe("f");
    Runner() + ^{ say(probe->name); };
    actions[0] = ^{ show(probe); };
  }
  (void)std::accumulate(actions, actions + 1, Runner());
}

// prints: +a =a -a +b =b -b +c =c -c +d =d -d +e -e +f stack f heap =f -f
