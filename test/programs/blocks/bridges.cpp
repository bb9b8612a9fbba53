// A block crosses void* by bridges.
#include "probe.h"
using Action = void (^)();
static void where(Action action) { say(arc::debug::storage(action)); }
static void call(void* context) { ((__bridge Action)context)(); }
static void finish(void* context) {
  Action a = (__bridge_transfer void (^)())context;
  where(a);
  a();
}
int main() {
  void* raw;
  {
    Probe* p = new Probe("p");
    call((__bridge void*)^{ show(p); });
    raw = (__bridge_retained void*)^{ show(p); };
  }
  call(raw);
  finish(raw);
  say("end");
}
// prints: +p =p =p heap =p -p end
