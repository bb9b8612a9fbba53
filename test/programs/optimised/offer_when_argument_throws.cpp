// An argument that a field was to take still dies before older temporaries if a later one throws.
#include "probe.h"
struct Outer : arc::Object {
  Outer(Probe* probe, int) : probe(probe) {}
  Probe* probe;
};
static int fail() { throw 1; }
int main() {
  try {
    Outer* outer = new Outer{new Probe(Mark{"a"}.name), fail()};
  } catch (int) {}
}
// prints: +a -a ~a
