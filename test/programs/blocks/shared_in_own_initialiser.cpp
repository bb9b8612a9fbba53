// A __block slot is nil while its initialiser runs.
#include "probe.h"
int main() { __block Probe* p = ^{ show(p); return new Probe("p"); }(); show(p); }
// prints: =nil +p =p -p
