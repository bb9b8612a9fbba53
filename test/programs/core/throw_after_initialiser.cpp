// A destructor that throws once a slot has its value leaks nothing, whether or not the host
// compiler then destroys the slot.
#include "probe.h"
static bool throws;
struct Maker {
  ~Maker() noexcept(false) { if (throws) throw 1; }
  Probe* make() { return new Probe("a"); }
};
struct Calm { Probe* make() { return new Probe("a"); } };
struct Owner {
  Owner() = default;
  explicit Owner(int) : probe(Maker().make()) {}
  Probe* probe = Maker().make();
};
template <class T> void generic() { Probe* probe = T().make(); show(probe); }
ARC_RETURNS_RETAINED static Probe* orNil() { try { return Maker().make(); } catch (int) { return 0; } }
template <class Test> void bothWays(Test test) {
  throws = true;
  try { test(); } catch (int) { say("caught"); }
  throws = false;
  test();
}
int main() {
  bothWays([] { Probe* probe = Maker().make(); show(probe); });
  bothWays([] { const auto* probe = Maker().make(); std::printf("=%s ", probe->name); });
  bothWays([] { arc::id object{Maker().make()}; show(static_cast<Probe*>(object)); });
  bothWays([] { if (auto probe = Maker().make()) show(probe); });
  bothWays([] { auto&& probe = Maker().make(); show(probe); });
  bothWays([] { show(Owner().probe); });
  bothWays([] { show(Owner(1).probe); });
  bothWays([] { show([] { return Maker().make(); }()); });
  bothWays([] { show(^Probe* { Maker maker; return maker.make(); }()); });
  bothWays(generic<Maker>);
  generic<Calm>();
  throws = true;
  show([]() -> Probe* { try { return Maker().make(); } catch (int) { return {}; } }());
  show(orNil());
}
// prints: +a -a caught +a =a -a  +a -a caught +a =a -a  +a -a caught +a =a -a
// prints: +a -a caught +a =a -a  +a -a caught +a =a -a  +a -a caught +a =a -a
// prints: +a -a caught +a =a -a  +a -a caught +a =a -a  +a -a caught +a =a -a
// prints: +a -a caught +a =a -a  +a =a -a  +a -a =nil  +a -a =nil
