// What a plain pointer can do and a managed one cannot.
#include "probe.h"

void step(Probe* p) {
  ++p; // error: never in an array
  p += 1; // error: never in an array
  __unsafe_unretained Probe* raw = p;
  ++raw;
}
