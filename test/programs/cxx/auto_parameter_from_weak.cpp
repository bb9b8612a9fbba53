// An `auto` parameter that the library gives a weak element is a strong copy.
// prints: +a =a -a end
#include "probe.h"

#include <algorithm>
#include <vector>

int main() {
  Probe* a = new Probe("a");
  std::vector<__weak Probe*> weak{a};
  std::for_each(weak.begin(), weak.end(), [&](auto probe) {
    a = nullptr;
    show(probe);
  });
  say("end");
}
