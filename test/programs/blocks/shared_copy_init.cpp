// `=` on a __block variable is copy-initialisation.
#include "probe.h"
struct S { explicit S(int) { say("explicit"); } S(long) { say("implicit"); } };
int main() { __block S s = 1; ^{ (void)s; }(); }
// prints: implicit
