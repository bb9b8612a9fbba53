// __block combines with each qualifier.
#include "probe.h"
using Action = void (^)();
int main() {
  Probe* p = new Probe("p");
  __block __weak Probe* w = p;
  __weak __block Probe* x = p;
  __block Probe* __weak y;
  __block __unsafe_unretained Probe* u = p;
  __block __weak auto z = p;
  __block auto s = w;
  Action a = ^{
    y = w;
    show(w);
    show(x);
    show(y);
    show(z);
    say(u ? "u" : "0");
    s = nullptr;
  };
  a();
  p = nullptr;
  a();
}
// prints: +p =p =p =p =p u -p =nil =nil =nil =nil u
