// A block captures a parameter pack.
#include "probe.h"
using Action = void (^)();
template <class... T> Action later(void (*f)(T...), T... values) {
  return ^{ f(values...); };
}
template <class... T> Action all(T... values) {
  return ^{ (show(values), ...); };
}
static void two(Probe* p, int n) {
  show(p);
  std::printf("%d ", n);
}
int main() {
  Action a = later(two, new Probe("a"), 1);
  a();
  a = all();
  a();
  a = all(new Probe("b"));
  a();
}
// prints: +a =a 1 -a +b =b -b
