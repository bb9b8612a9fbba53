// A local declared straight after a case label lives to the end of the switch's block.
#include "probe.h"
#include <vector>
static Probe* slot;
static void fromSlot(int key) {
  switch (key) {
  default:
    Probe* probe = slot;
    slot = nullptr;
    say("dropped");
    show(probe);
  }
}
static void fromContainer(int key) {
  std::vector<Probe*> all;
  all.push_back(new Probe("b"));
  switch (key) {
  case 1:
    Probe* probe = all[0];
    all.clear();
    say("cleared");
    show(probe);
  }
}
int main() {
  slot = new Probe("a");
  fromSlot(1);
  fromContainer(1);
}
// prints: +a dropped =a -a +b cleared =b -b
