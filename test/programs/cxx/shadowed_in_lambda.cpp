// A `[=]` lambda may declare a name that it has also captured.
#include "probe.h"
int main() {
  Probe* a = new Probe("a");
  [=] { Probe* outer = a; Probe* a = outer->next; show(a); }();
}
// prints: +a =nil -a
