// A managed function object that the library calls through a reference has its result held.
// prints: +a -a +a -a end
#include "probe.h"

#include <algorithm>
#include <functional>

struct Factory : arc::Object {
  Probe* operator()() { return new Probe("a"); }
};

int main() {
  Factory* factory = new Factory;
  std::function<Probe*()> make = std::ref(*factory);
  make();
  Probe* slots[1];
  std::generate(slots, slots + 1, std::ref(*factory));
  slots[0] = nullptr;
  say("end");
}
