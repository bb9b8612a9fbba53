// A library that takes a function object by reference calls that very object.
// prints: +a 2 2 2 1 11 2 =a =a =a +result -a -result =nil +result -result +b
// prints: =b +result -b -result
// prints: +c =c own =c -c found empty +d =d -d +derived -derived
#include "parts/callers.h"
#include "probe.h"

#include <string>

struct Counter {
  void operator()(Probe*) const { ++calls; }
  void reset() { calls = 10; }
  ~Counter() { std::printf("%d ", calls); }
  mutable int calls = 0;
};

struct Clearer {
  Probe* operator()(Probe* probe) {
    *slot = nullptr;
    show(probe);
    return new Probe("result");
  }
  Probe* __strong* slot;
};

struct Dropper {
  void operator()(Probe* probe) const {
    *slot = nullptr;
    show(probe);
  }
  Probe* __strong* slot;
  std::string name;
};

Probe* current;
void dropCurrent(Probe* probe) {
  current = nullptr;
  show(probe);
}

struct Factory {
  virtual Probe* operator()() const { return new Probe("base"); }
};
struct DerivedFactory : Factory {
  Probe* operator()() const override { return new Probe("derived"); }
};

int main() {
  Probe* probe = new Probe("a");
  { Counter counter; callers::twice(counter, probe); }
  { Counter counter; callers::twiceAsConst(counter, probe); }
  { Counter counter; callers::onBoth(counter, probe); }
  { Counter counter; callers::afterReset(counter, probe); }
  {
    Counter counter;
    auto view = callers::callAndView(counter, probe);
    view(probe);
  }

  void (*function)(Probe*) = show;
  auto view = callers::callAndView(function, probe);
  view(probe);

  Clearer clearer{&probe};
  callers::twice(clearer, probe);
  probe = new Probe("b");
  callers::onCopy(clearer, probe);

  probe = new Probe("c");
  auto deferred = callers::later(function);
  deferred(probe);
  Dropper dropper{&probe, "own"};
  callers::decline(std::move(dropper), false);
  say(dropper.name.c_str());
  callers::callInPlace(dropper, probe);

  using Wrapper = callers::Wrapper<void(Probe*)>;
  say(Wrapper(&show).holds(&show) ? "found" : "lost");
  function = nullptr;
  say(Wrapper(function).isEmpty ? "empty" : "set");

  callers::Signal<void(Probe*)> signal;
  signal.connect(dropCurrent);
  current = new Probe("d");
  signal.emit(current);

  const DerivedFactory derived;
  const Factory& factory = derived;
  callers::make(factory);
}
