// A constructor releases what it consumes once, wherever it throws.
#include "probe.h"

#include <initializer_list>

int failIf(bool fails) { return fails ? throw 0 : 0; }
void replace(Probe*& slot) { slot = nullptr; }

enum Step { initialiser, body, none };
struct Base {
  explicit Base(Step step) { failIf(step == initialiser); }
};
struct Holder : Base {
  Holder(ARC_CONSUMED Probe* probe, Step step) : Base(step), held(probe) { failIf(step == body); }
  Holder(Step step, ARC_CONSUMED Probe* probe) : Base(step) {
    replace(probe);
    failIf(step == body);
  }
  Probe* held;
};
struct Unwritten {
  explicit Unwritten(ARC_CONSUMED Probe*) {}
  int number = failIf(true);
};

template <class Action> void attempt(Action action) {
  try {
    action();
  } catch (int) {
    say("caught");
  }
}

int main() {
  for (Step step : {initialiser, body, none}) {
    attempt([&] { Holder holder(new Probe("a"), step); });
    attempt([&] { Holder holder(step, new Probe("b")); });
  }
  attempt([] { Unwritten unwritten(new Probe("c")); });
}
// prints: +a -a caught +b -b caught +a -a caught +b -b caught +a -a +b -b +c -c caught
