// Nullability annotations, usual in Objective-C style code, may stand on any slot.
#ifndef __clang__
#define _Nullable
#define _Nonnull
#endif
#include "probe.h"
struct Pair { Probe* _Nonnull strong; __weak Probe* _Nullable weak; };
int main() {
  Probe* _Nonnull a = new Probe("a");
  Pair pair{a, a};
  show(pair.weak);
}
// prints: +a =a -a
