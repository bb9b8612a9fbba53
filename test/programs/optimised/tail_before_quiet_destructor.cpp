// A local is released after the locals that follow it are destroyed, even if their destructors release nothing.
#include "probe.h"
static int depth;
struct Depth {
  Depth() { ++depth; }
  ~Depth() { --depth; }
};
struct Teller : arc::Object {
  ~Teller() override { std::printf("depth%d ", depth); }
  bool isDone = true;
};
static Teller* slot;
static void visit() {
  Teller* teller = slot;
  Depth deeper;
  if (teller->isDone) {
    slot = nullptr;
    return;
  }
}
int main() {
  slot = new Teller;
  visit();
}
// prints: depth0
