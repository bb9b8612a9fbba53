// The library would not know that what it calls consumes an argument, or returns an owned object.
#include "probe.h"

#include <algorithm>
#include <functional>
#include <memory>

struct Holder {
  explicit Holder(ARC_CONSUMED Probe* probe) : held(probe) {}
  Probe* held;
};
struct Heir : Holder {
  using Holder::Holder;
};
struct Sink {
  void operator()(ARC_CONSUMED Probe*) const {}
};
struct Factory {
  ARC_RETURNS_RETAINED Probe* operator()() const { return new Probe("a"); }
};

void use(Probe* __strong* list) {
  std::make_unique<Holder>(list[0]);        // refused
  std::make_unique<Heir>(list[0]);          // refused
  std::for_each(list, list + 1, Sink{});    // refused
  std::function<Probe*()> make = Factory{}; // refused
  std::make_unique<Holder>(Holder(list[0]));
  std::for_each(list, list + 1, [](Probe* each) { Sink{}(each); });
}
