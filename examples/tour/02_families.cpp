// Method families say who owns a result. Only code that counts by hand can tell the difference.
#include "parts/bakery.h"

int main() {
  Bakery::newLoaf();
  Bakery::newsletter();
  std::puts("and now by hand");
  shopByHand();
}
// manual: parts/by_hand.cpp
// prints: loaf is born
// prints: loaf dies
// prints: newsletter is born
// prints: newsletter dies
// prints: and now by hand
// prints: loaf is born
// prints: newsletter is born
// prints: loaf dies
// prints: the pool ends
// prints: newsletter dies
