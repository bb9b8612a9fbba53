// A weak slot takes no reference, so a move to one leaves its source, however the slot is named.
// prints: +a =a =a =a =a =a -a =nil
#include "probe.h"

#include <utility>
#include <vector>

int main() {
  Probe* strong = new Probe("a");
  __weak Probe* weak = std::move(strong);
  show(strong);
  weak = std::move(strong);
  show(strong);
  std::vector<__weak Probe*> all(2);
  all[0] = std::move(strong);
  show(strong);
  *all.rbegin() = std::move(strong);
  show(strong);
  show(all[1]);
  strong = nullptr;
  show(all[0]);
}
