// A slot made by placement new is ended by its destructor call, as in a hand-written container.
#include <new>
#include "probe.h"
using Slot = Probe*;
int main() {
  alignas(Slot) char buffer[sizeof(Slot)];
  Slot* slot = new (buffer) Slot(new Probe("a"));
  show(*slot);
  slot->~Slot();
  say("end");
}
// prints: +a =a -a end
