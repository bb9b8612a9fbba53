#include "probe.h"
ARC_RETURNS_RETAINED Probe* make() { return new Probe("a"); }
void take(ARC_CONSUMED Probe* probe) { arc::release(probe); }
