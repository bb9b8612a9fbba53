// A managed pointer cannot be thrown by itself.
#include "probe.h"
struct Failure : Probe { Failure() : Probe("failure") {} };
int main() {
  try { throw new Failure; } catch (Probe* p) { show(p); }  // refused
  say("end");
}
