// A macro that the host compiler defines differently is not replaced by Clang's definition.
#include "probe.h"
#ifdef __clang__
#define FORGET(x) (x = nullptr)
#else
#define FORGET(x) ((void)0)
#endif
int main() {
  Probe* p = new Probe("a");
  FORGET(p); // refused
  say("end");
}
