// A std::atomic whose argument is deduced holds its object, like a spelled one.
#include "probe.h"
#include <atomic>
int main() {
  Probe* probe = new Probe("a");
  std::atomic slot{probe};
  probe = nullptr;
  show(slot.load());
}
// prints: +a =a -a
