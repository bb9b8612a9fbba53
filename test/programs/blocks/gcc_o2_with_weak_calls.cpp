// A void block called through a nil weak slot is skipped.
#include <vector>
#include "probe.h"
using Action = void (^)();
struct H : arc::Object {
  __weak Action a;
  __weak void (^take)(Probe*);
};
int main() {
  H* h = new H;
  h->a();
  (h->a)();
  __weak Action w;
  __weak Action array[1];
  array[0]();
  ^{ w(); }();
  [=] { w(); }();
  std::vector<__weak Action> v(1);
  v[0]();
  for (auto& e : v)
    e();
  {
    Probe* p = new Probe("p");
    Action s = ^{ show(p); };
    h->a = s;
    v[0] = s;
    h->a();
    v[0]();
  }
  h->a();
  v[0]();
  w = ^{ say("global"); };
  w();
  h->take(nullptr);
  __block __weak int (^weakFact)(int);
  int (^fact)(int);
  weakFact = fact = ^(int n) { return n ? n * weakFact(n - 1) : 1; };
  std::printf("%d ", fact(4));
}
// prints: +p =p =p -p global 24
