// Conditionals, casts, member pointers, folds and chains name a slot to store to or read from.
#include <utility>
#include "probe.h"
template <class... Slots> void fill(Probe* value, Slots&... slots) { ((slots = value), ...); }
template <class... Names> void makeEach(Names... names) { (new Probe(names), ...); }
int main(int argc, char**) {
  Probe *x, *y;
  __weak Probe* w;
  (argc ? x : y) = new Probe("a");
  show(argc ? x : throw 1);
  static_cast<Probe*&>(x) = new Probe("b");
  y = w = x;
  show(argc ? w : x);
  auto strongField = &Probe::next;
  auto weakField = &Probe::peer;
  x->*strongField = new Probe("c");
  (*x).*weakField = x->*strongField;
  show(+(x->*weakField));
  say(w[0].name);
  fill(new Probe("d"), x, y, w);
  show(w);
  makeEach("e", "f");
}
// prints: +a =a +b -a =b +c =c b +d -b -c =d +e +f -f -e -d
