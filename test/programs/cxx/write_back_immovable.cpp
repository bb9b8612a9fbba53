// A call that writes back may return a type that cannot be moved, such as a lock guard.
#include "probe.h"
struct Pinned { Pinned() {} Pinned(Pinned&&) = delete; };
static Pinned open(Probe** error) { *error = new Probe("a"); return {}; }
int main() {
  @autoreleasepool { Probe* error; Pinned pinned = open(&error); show(error); }
}
// prints: +a =a -a
