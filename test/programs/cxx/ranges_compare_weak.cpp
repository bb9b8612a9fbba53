// The range algorithms compare weak elements with strong ones.
// prints: +a +b found equal projected -a -b
#include "probe.h"

#include <algorithm>
#include <vector>

int main() {
  std::vector<Probe*> strong{new Probe("a"), new Probe("b")};
  std::vector<__weak Probe*> weak(strong.begin(), strong.end());
  Probe* b = strong[1];
  strong[0]->peer = b;
  say(std::ranges::find(weak, b) == weak.begin() + 1 ? "found" : "missing");
  say(std::ranges::equal(strong, weak) ? "equal" : "unequal");
  say(std::ranges::find(strong, b, &Probe::peer) == strong.begin() ? "projected" : "missing");
  b = nullptr;
  strong[0] = nullptr;
}
