// A variable that is counted only on the way out of its scope still dies after the locals declared later.
#include "probe.h"
static int tallied;
struct Tally { ~Tally() { ++tallied; } };
struct Witness : Probe {
  using Probe::Probe;
  ~Witness() override { say(tallied ? "late" : "early"); }
};
static Probe* slot;
static void afterLoop() {
  Probe* held = slot;
  Tally tally;
  for (int i = 0; i < 2; ++i) held->name = "a";
  slot = nullptr;
}
static void onReturn(bool leave) {
  Probe* held = slot;
  Tally tally;
  if (leave) { slot = nullptr; return; }
  held->name = "b";
}
int main() {
  slot = new Witness("a");
  afterLoop();
  tallied = 0;
  slot = new Witness("b");
  onReturn(true);
}
// prints: +a late -a +b late -b
