// The three kinds of block: global, stack and heap.
#include <arc/arc.h>

#include <cstdio>

using Counter = int (^)();

void inspect(const char* what, Counter block) {
  std::printf("%s: %s, gives %d\n", what, arc::debug::storage(block), block());
}

// The block leaves its scope, so it is copied, and the __block variable lives on with it.
Counter makeCounter() {
  __block int count = 0;
  return ^{ return ++count; };
}

int main() {
  int seven = 7;
  inspect("no captures", ^{ return 1; });
  inspect("an argument", ^{ return seven; });
  Counter counter = makeCounter();
  counter();
  inspect("returned", counter);
}
// prints: no captures: global, gives 1
// prints: an argument: stack, gives 7
// prints: returned: heap, gives 2
