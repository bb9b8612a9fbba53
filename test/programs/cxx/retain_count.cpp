// retainCount gives the number of owners, the same with and without optimisation.
#include "probe.h"
int main() {
  Probe* a = new Probe("a");
  std::printf("%d ", int(arc::debug::retainCount(a)));
  a->next = new Probe("b");
  Probe* b = a->next;
  std::printf("%d ", int(arc::debug::retainCount(a->next)));
}
// prints: +a 1 +b 2 -a -b
