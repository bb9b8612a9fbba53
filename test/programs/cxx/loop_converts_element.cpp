// A loop's variable may be a class that is made from the element.
#include "probe.h"
#include <vector>
struct Row { Row(Probe* p) : p(p) {} Probe* p; };
int main() {
  std::vector<Probe*> v{new Probe("a")};
  for (Row row : v) show(row.p);
}
// prints: +a =a -a
