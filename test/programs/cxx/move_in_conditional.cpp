// A move that a conditional chooses hands the reference over.
#include "probe.h"
#include <utility>
int main(int argc, char**) {
  Probe* a = new Probe("a");
  Probe* b = new Probe("b");
  Probe* c = argc > 0 ? std::move(a) : std::move(b);
  show(a); show(c);
}
// prints: +a +b =nil =a -a -b
