// An argument of a std::function is a temporary of the caller's full expression, like any other.
#include <functional>
#include "probe.h"
Probe* slot;
int main() {
  std::function<void(Probe*)> use = [](Probe*) { slot = nullptr; say("in"); };
  std::function<Probe*(Probe*)> other = [](Probe*) { return new Probe("c"); };
  use(new Probe("a")), say("after");
  other(new Probe("b"));
  slot = new Probe("d");
  use(slot), say("after");
}
// prints: +a in after -a +b +c -c -b +d in after -d
