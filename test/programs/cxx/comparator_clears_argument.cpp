// An argument lives through a container's call of its comparator.
// prints: +a +b absent -b -a
#include "probe.h"

#include <set>

Probe* wanted;
struct ByName {
  bool operator()(Probe* a, Probe* b) const {
    wanted = nullptr;
    return *a->name < *b->name;
  }
};

int main() {
  std::multiset<Probe*, ByName> probes{new Probe("a")};
  wanted = new Probe("b");
  say(probes.lower_bound(wanted) != probes.end() ? "present" : "absent");
}
