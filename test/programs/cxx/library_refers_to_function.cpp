// A library that keeps a reference to a function, or to a pointer variable, calls it safely.
// prints: +a =a -a +b =b -b +c second =c -c +d =d -d +made -made end +e =e -e +f =f -f
// prints: +g =g -g +h =h -h +i =i -i +j =j -j pointer found
#include "parts/callers.h"
#include "probe.h"

Probe* current;
void drop(Probe* probe) {
  current = nullptr;
  show(probe);
}
void dropSecond(Probe* probe) {
  say("second");
  drop(probe);
}
Probe* make() { return new Probe("made"); }

struct Dropper {
  void run(Probe* probe) { drop(probe); }
};

template <class F> void callLater(F& f, const char* name) {
  auto deferred = callers::later(f);
  current = new Probe(name);
  deferred(current);
}

int main() {
  auto named = callers::refer(drop);
  current = new Probe("a");
  named(current);

  void (*pointer)(Probe*) = drop;
  auto variable = callers::refer(pointer);
  current = new Probe("b");
  variable(current);
  pointer = dropSecond;
  current = new Probe("c");
  variable(current);

  const auto run = &Dropper::run;
  auto member = callers::refer(run);
  Dropper dropper;
  current = new Probe("d");
  member(dropper, current);

  callers::refer(make)();
  say("end");

  callLater(drop, "e");
  auto lambda = [](Probe* probe) { drop(probe); };
  callLater(lambda, "f");

  current = new Probe("g");
  callers::atExit(drop, current);
  current = new Probe("h");
  callers::throughDefault(drop, current);
  current = new Probe("i");
  callers::run(callers::name(drop), current);
  current = new Probe("j");
  callers::run(callers::nameReference(drop), current);

  say(callers::isPointer(pointer) ? "pointer" : "adapted");
  say(callers::Any(pointer).type == typeid(pointer) ? "found" : "lost");
}
