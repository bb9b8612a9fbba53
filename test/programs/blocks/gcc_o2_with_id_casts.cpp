// Casts between blocks and arc::id work on slots, results, parameters and in templates.
#include <map>
#include <string>
#include "probe.h"
using Action = void (^)();
static arc::id box(Action a) { return (arc::id)a; }
template <class B> B unbox(arc::id o) { return (B)o; }
template <class B> arc::id boxed(B b) { return (arc::id)b; }
struct H : arc::Object {
  arc::id o;
  Action a;
  __weak Action w;
};
int main() {
  Probe* p = new Probe("p");
  H* h = new H;
  h->o = box(^{ show(p); });
  h->a = (Action)h->o;
  h->w = (Action)h->o;
  h->o = (arc::id)h->w;
  h->o = (arc::id)h->a;
  unbox<Action>(h->o)();
  Action(h->o)();
  ((Action)box(^{ show(p); }))();
  arc::id o = boxed(^{ show(p); });
  say(arc::debug::storage(o));
  unbox<Action>(o)();
  o = arc::id(^{ show(p); });
  say(arc::debug::storage(o));
  std::printf("%d %d %d ", !box(nullptr), !(Action)arc::nil, !!o);
  std::map<std::string, arc::id> m;
  m["k"] = (arc::id)^(int k) { return k + !!p; };
  std::printf("%d ", ((int (^)(int))m["k"])(1));
}
// prints: +p =p =p =p heap =p heap 1 1 1 2 -p
