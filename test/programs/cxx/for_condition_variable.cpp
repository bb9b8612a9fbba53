// A variable declared in a for loop's condition lives until after the increment.
#include "probe.h"
int main() {
  int round = 0;
  for (; Probe* p = round < 2 ? new Probe("a") : nullptr; say(p->name)) ++round;
}
// prints: +a a -a +a a -a
