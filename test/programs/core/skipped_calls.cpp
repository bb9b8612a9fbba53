// A void call through nil is skipped wherever it stands, and its arguments are still evaluated.
#include "probe.h"
struct Bell : arc::Object { void ring(int times) { std::printf("ring%d ", times); } };
static __weak Bell* bell;
static int calls;
static void forward() { return bell->ring(++calls); }
static void everywhere(bool yes) {
  if (yes) bell->ring(1); else say("no");
  for (int i = 0; i < 1; bell->ring(2)) ++i;
  yes ? bell->ring(3) : void();
  forward();
}
int main() {
  { Bell* alive = new Bell; bell = alive; everywhere(true); }
  everywhere(true);
  std::printf("%d", calls);
}
// prints: ring1 ring2 ring3 ring1 2
