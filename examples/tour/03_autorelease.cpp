// When does an autoreleased object die? A result skips the pool. An out-parameter does not.
#include "trace.h"

Traced* result() { return new Traced("result"); }
void fail(Traced** error) { *error = new Traced("error"); }

int main() {
  @autoreleasepool {
    { Traced* value = result(); }
    {
      Traced* error;
      fail(&error);
    }
    std::printf("the pool ends, with %zu object\n", arc::debug::pendingReleases());
  }
}
// prints: result is born
// prints: result dies
// prints: error is born
// prints: the pool ends, with 1 object
// prints: error dies
