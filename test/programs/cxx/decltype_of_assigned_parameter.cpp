// A qualifier works on decltype of a template's parameter, also one that is assigned to.
#include "probe.h"
template <class T> void watch(T p) {
  __weak decltype(p) weak = p;
  p = nullptr;
  show(weak);
}
int main() { watch(new Probe("a")); }
// prints: +a =a -a
