// An argument lives through a call of a std::reference_wrapper.
// prints: +a =a -a end
#include "probe.h"

#include <functional>

Probe* current;
void clearAndShow(Probe* probe) {
  current = nullptr;
  show(probe);
}

int main() {
  current = new Probe("a");
  auto call = std::ref(clearAndShow);
  call(current);
  say("end");
}
