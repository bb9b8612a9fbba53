// Code that only the host compiler sees must not slip through uncounted.
#include "probe.h"
int main() {
#ifdef __clang__
  Probe* p = new Probe("a");
#else
  Probe* p = new Probe("a");  // refused
#endif
  p = nullptr;
  say("end");
}
