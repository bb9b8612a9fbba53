// A function-try-block's handler sees the parameters, after the body's locals and fields have gone.
#include "probe.h"
static Probe* recover(Probe* p) try {
  Probe* local = new Probe("local");
  p = new Probe("assigned");
  throw 1;
} catch (int) {
  return p;
}
struct Failing {
  Failing() try : field(new Probe("field")) { throw 1; } catch (int) { say("handler"); }
  Probe* field;
};
struct Error { Probe* cause; };
int main() {
  show(recover(nullptr));
  try { Failing failing; } catch (int) { say("caught"); }
  try { throw Error{new Probe("cause")}; } catch (Error error) { show(error.cause); }
  int rounds = 0;
again:
  Probe* round = new Probe("round");
  do if (++rounds < 2) [[likely]] goto again; while (false);
  say("end");
}
// prints: +local +assigned -local =assigned -assigned +field -field handler caught +cause =cause -cause
// prints: +round -round +round end -round
