// Shared by 02_families.cpp and the code that counts by hand.
#pragma once
#include "../trace.h"

struct Bakery {
  // The first word of a member's name decides. `new`, `alloc`, `copy`, `mutableCopy` and `init`
  // give the caller a reference, and any other word leaves it to the pool.
  static Traced* newLoaf() { return new Traced("loaf"); }
  static Traced* newsletter() { return new Traced("newsletter"); }
};

void shopByHand();
