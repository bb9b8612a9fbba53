// The four qualifiers say what a slot does for the object in it.
#include "trace.h"

int main() {
  // A slot is __strong unless it says otherwise, and keeps its object alive.
  Traced* owner = new Traced("Ada");

  // These two do not. The weak one becomes nil when the object dies, and the other dangles.
  __weak Traced* observer = owner;
  __unsafe_unretained Traced* address = owner;
  std::printf("they see %s and %s\n", nameOf(observer), nameOf(address));
  owner = nullptr;
  std::printf("the weak slot is %s\n", nameOf(observer));

  // An __autoreleasing slot leaves its object to the pool.
  @autoreleasepool {
    { __autoreleasing Traced* lent = new Traced("Grace"); }
    std::puts("the slot is gone");
  }
}
// prints: Ada is born
// prints: they see Ada and Ada
// prints: Ada dies
// prints: the weak slot is nil
// prints: Grace is born
// prints: the slot is gone
// prints: Grace dies
