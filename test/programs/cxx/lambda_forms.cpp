// Lambdas that become function pointers, nest, assign to parameters, and hold their arguments.
#include <algorithm>
#include <functional>
#include <vector>
#include "probe.h"
static std::function<void()> remember(Probe* p) { return [=] { [p] { show(p); }(); }; }
int main() {
  Probe* (*pointer)(Probe*) = [](Probe* p) { return p->next = new Probe("next"); };
  { Probe* owner = new Probe("owner"); show(pointer(owner)); }
  { auto later = remember(new Probe("kept")); later(); }
  [](Probe* p) { p = nullptr; say("cleared"); }(new Probe("argument"));
  std::vector<Probe*> list{new Probe("element")};
  std::for_each(list.begin(), list.end(), [&](Probe* p) { list[0] = nullptr; show(p); });
  Probe* local = new Probe("local");
  auto reset = [&local]() -> Probe* { Probe* old = local; local = nullptr; return old; };
  show(reset());
  say("end");
}
// prints: +owner +next =next -owner -next +kept =kept -kept +argument cleared -argument
// prints: +element =element -element +local =local -local end
