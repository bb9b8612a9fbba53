// Blocks and lambdas nest in each other.
#include <functional>
#include "probe.h"
using Action = void (^)();
int main() {
  Action a, b;
  std::function<void()> f;
  {
    Probe* p = new Probe("p");
    a = [=] { return ^{ show(p); }; }();
  }
  a();
  a = nullptr;
  {
    Probe* q = new Probe("q");
    b = [&]() -> Action { return ^{ show(q); }; }();
    q = nullptr;
  }
  b();
  b = nullptr;
  {
    Probe* r = new Probe("r");
    f = ^{ return [=] { show(r); }; }();
  }
  f();
  f = nullptr;
  auto generic = [](auto v) { return ^{ return v; }; };
  show(generic(new Probe("s"))());
  std::printf("%d ", generic(1)());
  {
    Probe* t = new Probe("t");
    a = [u = t] { return ^{ show(u); }; }();
  }
  a();
}
// prints: +p =p -p +q =q -q +r =r -r +s =s -s 1 +t =t -t
