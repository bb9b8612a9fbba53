// An inferred result decays, and loses const and ownership.
#include <string>
#include "probe.h"
enum Colour { red, green };
int main() {
  int n = 1;
  std::string s = "s";
  Probe* p = new Probe("p");
  __weak Probe* w = p;
  __block Probe* b = p;
  int (^i)() = ^{ return n; };
  const char* (^t)() = ^{ return "text"; };
  Probe* (^g)() = ^{ return w; };
  Probe* (^h)(int) = ^(int k) {
    if (k == 1)
      return p;
    if (k == 2)
      return w;
    if (k == 3)
      return b;
    if (k == 4)
      return p->next;
    return new Probe("q");
  };
  Colour (^c)() = ^{ return green; };
  std::string (^u)() = ^{ return s; };
  std::printf("%d %s %d %s ", i(), t(), c(), u().c_str());
  show(g());
  for (int k = 0; k < 5; ++k)
    show(h(k));
}
// prints: +p 1 text 1 s =p +q =q -q =p =p =p =nil -p
