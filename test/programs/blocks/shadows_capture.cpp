// A block's body may declare a name that it has captured.
#include "probe.h"
int main() { Probe* p = new Probe("p"); ^{ show(p); Probe* p = nullptr; show(p); }(); }
// prints: +p =p =nil -p
