// An alias may be the init-statement of a range-based for.
// flags: -std=c++23
#include "probe.h"
int main() {
  for (using Item = Probe*; Item p : {new Probe("a")}) show(p);
}
// prints: +a =a -a
