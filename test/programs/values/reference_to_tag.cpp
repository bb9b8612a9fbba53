// A reference to a tagged value stays good, and any cast can give one.
#include "probe.h"
using NumberPointer = arc::Number*;
int main() {
  arc::id object = @1;
  arc::Number* number = @2;
  arc::Number& reference = *number;
  arc::Number* other = @(0.1);
  std::printf("%lld %lld", reference.intValue(), NumberPointer(object)->intValue());
}
// prints: 2 1
