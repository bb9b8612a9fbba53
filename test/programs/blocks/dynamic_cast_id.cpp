// dynamic_cast tells a block from any other object.
#include "probe.h"
int main() {
  int n = 1;
  arc::id object = (arc::id)^{ (void)n; };
  show(dynamic_cast<Probe*>(object));
}
// prints: =nil
