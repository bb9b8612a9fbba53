// A temporary lasts to the end of its full expression, even if the slot that it went to does not.
#include "probe.h"
#include <vector>
struct Box { Probe* probe; void drop() { probe = nullptr; } };
template <class T> void consume(T value) { T taken = std::move(value); }
template <class Action> struct Last { Action action; ~Last() { action(); } };
static void take(Probe*&& probe) { probe = nullptr; }
static Probe* make(const char* name) { return new Probe(name); }
int main() {
  std::vector<Probe*> all;
  all.push_back(new Probe("a")), all.clear(), say("end");
  Box{make("b")}.drop(), say("end");
  consume(make("c")), consume(1), say("end");
  take(new Probe("d")), say("end");
  [probe = make("e")]() mutable { probe = nullptr; }(), say("end");
  // A variable has its value by the time that they end.
  Probe* probe = ((void)Last{[&] { show(probe); }}, make("f"));
}
// prints: +a end -a +b end -b +c end -c +d end -d +e end -e +f =f -f
