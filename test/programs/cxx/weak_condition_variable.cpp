// A weak variable may be declared in a condition.
#include "probe.h"
int main() {
  Probe* a = new Probe("a");
  if (__weak Probe* w = a) show(w);
  while (__weak Probe* w = a) { a = nullptr; show(w); }
}
// prints: +a =a -a =nil
