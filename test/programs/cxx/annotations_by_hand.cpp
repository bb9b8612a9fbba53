// A file that counts by hand may repeat a declaration's annotations.
// manual: parts/annotated.cpp
#include "probe.h"
ARC_RETURNS_RETAINED Probe* make();
void take(ARC_CONSUMED Probe* probe);
int main() { take(make()); say("end"); }
// prints: +a -a end
