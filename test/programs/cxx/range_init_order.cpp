// A range's temporaries die before the variable of the loop's init-statement.
#include <vector>
#include "probe.h"
struct Bag : Probe { using Probe::Probe; std::vector<int> items{1}; };
int main() {
  for (Probe* k = new Probe("k"); int item : (new Bag("a"))->items) say("item");
}
// prints: +k +a item -a -k
