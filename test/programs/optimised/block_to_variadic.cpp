// A block can be passed to `...`.
#include "probe.h"
static void note(const char* word, ...) { say(word); }
int main() {
  Probe* probe = new Probe("a");
  note("noted", ^{ show(probe); });
}
// prints: +a noted -a
