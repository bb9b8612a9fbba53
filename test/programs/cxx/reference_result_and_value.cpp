// A forwarding function gives a slot's reference in one instantiation, and a new object in another.
// prints: +a =a -a +b =b -b
#include "probe.h"

template <class F> decltype(auto) call(F&& f) { return f(); }

int main() {
  show(call([] { return new Probe("a"); }));
  Probe* slot;
  call([&]() -> Probe*& { return slot; }) = new Probe("b");
  show(slot);
}
