// Passing a block on, or capturing it in a block that is not copied, leaves it on the stack.
#include "probe.h"
using Action = void (^)();
static Action kept;
static void now(Action action) { action(); }
static void relay(Action action) { now(^{ say(arc::debug::storage(action)); }); }
static void keep(Action action) { kept = ^{ say(arc::debug::storage(action)); action(); }; }
template <class F> void deduced(F action) { say(arc::debug::storage(action)); action(); }
int main() {
  Probe* p = new Probe("p");
  relay(^{ show(p); });
  deduced(^{ show(p); });
  keep(^{ show(p); });
  p = nullptr;
  kept();
  kept = nullptr;
}
// prints: +p stack stack =p heap =p -p
