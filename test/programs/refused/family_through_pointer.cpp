// A function that returns an owned object cannot be called through std::function.
#include <functional>
#include "probe.h"
struct Factory { static Probe* newThing() { return new Probe("a"); } };
int main() {
  std::function<Probe*()> make = &Factory::newThing;  // refused
  show(make());
  say("end");
}
