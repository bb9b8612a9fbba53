// A result or a stored value is released when a destructor throws after it was made.
#include "probe.h"
struct Throws { ~Throws() noexcept(false) { throw 1; } Probe* make() { return new Probe("c"); } };
static Probe* unowned() { Throws throws; return new Probe("a"); }
struct Factory { static Probe* newProbe() { Throws throws; return new Probe("b"); } };
int main() {
  try { show(unowned()); } catch (int) { say("caught"); }
  try { show(Factory::newProbe()); } catch (int) { say("caught"); }
  try { Probe* p; p = Throws{}.make(); } catch (int) { say("caught"); }
}
// prints: +a -a caught +b -b caught +c -c caught
