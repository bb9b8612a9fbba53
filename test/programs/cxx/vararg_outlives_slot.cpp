// An argument passed to `...` stays alive for the whole call, like any other.
#include <cstdarg>
#include "probe.h"
static Probe* slot;
static void clearThenShow(int count, ...) {
  va_list arguments;
  va_start(arguments, count);
  slot = nullptr;
  show(va_arg(arguments, Probe*));
  va_end(arguments);
}
int main() { slot = new Probe("a"); clearThenShow(1, slot); say("end"); }
// prints: +a =a -a end
