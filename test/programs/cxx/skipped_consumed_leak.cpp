// A skipped call releases the arguments that it would have consumed.
#include "probe.h"
struct Sink : arc::Object { void take(ARC_CONSUMED Probe*) { say("taken"); } };
int main() {
  __weak Sink* sink;
  sink->take(new Probe("a"));
  say("end");
}
// prints: +a -a end
