// `decltype(auto)` keeps a reference in one instantiation, and a value in another.
// prints: +a =a -a +b =b -b
#include "probe.h"

template <class F> decltype(auto) logged(F&& f) {
  decltype(auto) result = f();
  return result;
}

int main() {
  show(logged([] { return new Probe("a"); }));
  Probe* slot;
  logged([&]() -> Probe*& { return slot; }) = new Probe("b");
  show(slot);
}
