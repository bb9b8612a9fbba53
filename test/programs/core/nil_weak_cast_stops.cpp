// A nil weak read stops the program even after a cast.
#include "probe.h"
struct Special : Probe { int size() const { return 1; } };
int main() {
  __weak Probe* w;
  return static_cast<Special*>(w)->size();
}
// stops: nil_weak_cast_stops.cpp:6
