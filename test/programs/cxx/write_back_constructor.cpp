// A constructor's out-parameter is written back as soon as it returns.
#include "probe.h"
struct Parser {
  explicit Parser(Probe** error) { *error = new Probe("e"); }
  bool ok() const { return false; }
};
int main() {
  @autoreleasepool {
    Probe* error;
    if (!Parser(&error).ok() && error)
      say("failed");
  }
}
// prints: +e failed -e
