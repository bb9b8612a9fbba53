// A store through a comma expression, or the result of another store, counts like any other.
#include "probe.h"
int main() {
  Probe* a;
  (say("x"), a) = new Probe("a");
  Probe* b;
  (b = nullptr) = new Probe("b");
  say("end");
}
// prints: +a x +b end -b -a
