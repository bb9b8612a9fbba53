// A block literal may be passed in the range of a range-based for.
#include <vector>
#include "probe.h"
struct Bag : Probe { using Probe::Probe; std::vector<int> items{1}; };
static Bag* bag;
template <class = void> Bag* choose(void (^action)()) { action(); return bag; }
static Bag* pick(void (^action)()) { action(); return bag; }
void loop(Probe* probe) {
  for (int item : pick(^{ show(probe); })->items) say("item");
  std::fflush(stdout);
  for (int item : choose(^{ show(probe); })->items) say("item");
}
int main() { bag = new Bag("b"); loop(new Probe("a")); bag = nullptr; }
// prints: +b +a =a item =a item -a -b
