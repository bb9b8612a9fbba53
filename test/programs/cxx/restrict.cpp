// A slot may be restrict-qualified.
#include "probe.h"
static Probe* make() { return new Probe("a"); }
static void use(Probe* __restrict p) { show(p); }
int main() {
  Probe* __restrict a = make();
  use(a);
}
// prints: +a =a -a
