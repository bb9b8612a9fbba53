// An error of Clang's own does not hide the refusals on other lines, or cause any.
#include "probe.h"

void faults(Probe* p, void* buffer, int n) {
  if (n) goto later;                 // error: cannot jump // error: skip the start of 'q'
  Probe* q = p;
later:
  new (buffer) Probe("a");           // error: no matching function for call to 'operator new'
  __weak Probe* weak = missing((__bridge void*)p);  // error: undeclared identifier
  arc::retain(p);                    // error: counts by hand
}
