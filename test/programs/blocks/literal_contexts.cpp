// Literals stand in default arguments, member initialisers, statics and class scope.
#include "probe.h"
using Action = void (^)();
static void where(Action action) { say(arc::debug::storage(action)); }
static void run(Action a = ^{ say("default"); }) {
  where(a);
  a();
}
struct W : arc::Object {
  int n = 3;
  Action plain = ^{ say("member"); };
  static inline Action shared = ^{ say("static"); };
  Action given;
  explicit W(Probe* p) : given(^{ show(p); }) {}
  void call(Action a = ^{ say("method"); }) { a(); }
};
struct V {
  int n = 4;
  int (^get)() = ^{ return n; };
  int now = ^{ return n + 1; }();
};
namespace ns {
const Action table[] = {^{ say("t0"); }, ^{ say("t1"); }};
int value = ^{ return 7; }();
thread_local Action local = ^{ say("tl"); };
}
static void once(int n) {
  static Action first = ^{ std::printf("%d ", n); };
  first();
  where(first);
}
int main() {
  run();
  W* w = new W(new Probe("p"));
  w->plain();
  W::shared();
  w->given();
  w->call();
  where(w->given);
  V v;
  v.n = 6;
  std::printf("%d %d %d ", v.get(), v.now, ns::value);
  ns::table[1]();
  ns::local();
  once(1);
  once(2);
}
// prints: global default +p member static =p method heap 6 5 7 t1 tl 1 heap 1 heap -p
