// A block that is returned leaves the stack, also when it was passed by const reference.
#include "probe.h"
using Action = void (^)();
Action same(const Action& action) { return action; }
int main() {
  Probe* a = new Probe("a");
  Action kept = same(^{ show(a); });
  say(arc::debug::storage(kept));
  kept();
}
// prints: +a heap =a -a
