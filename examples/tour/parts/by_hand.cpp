// Compiled with --arc-manual, so this file has to know who owns each result.
#include "bakery.h"

void shopByHand() {
  void* pool = arc::autoreleasePoolPush();
  Traced* loaf = Bakery::newLoaf();
  Bakery::newsletter();
  arc::release(loaf);
  std::puts("the pool ends");
  arc::autoreleasePoolPop(pool);
}
