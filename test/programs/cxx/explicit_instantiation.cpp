// Templates that another file instantiates explicitly, and an explicit specialisation.
// with: parts/generic.cpp
#include "parts/generic.h"
template <class T> T fresh(T) { return new Probe("primary"); }
template <> Probe* fresh<Probe*>(Probe* p) { return p->next = new Probe("special"); }
struct Empty : arc::Object { ~Empty() override { say("-empty"); } };
template <class T> void bare() { T* made; made = new T; }
int main() {
  Probe* a = pass(new Probe("a"), 0);
  say(pass<const Probe*>(a, pass(1, 2))->name);
  arc::id any = pass<arc::id>(a, 0);
  @autoreleasepool { Probe* out; show(last(std::vector{a}, &out)); }
  Cell<Probe*> cell;
  cell.swap(new Probe("b"));
  Cell<Probe*>::spare = cell.swap(nullptr);
  show(Whole<Probe*>{a}.get());
  show(fresh(a));
  bare<Empty>();
}
// prints: +a a =a +b =a +special =special -empty -a -special -b
