// A reference or pointer to a static slot may be a template argument.
#include "probe.h"
static Probe* current;
template <Probe*& slot> void fill() { slot = new Probe("a"); }
int main() { fill<current>(); show(current); }
// prints: +a =a -a
