// A trait of a constructor has the same value with and without the optimiser.
#include "probe.h"
#include <type_traits>
struct Handle {
  operator Probe*() const { return nullptr; }
};
struct Box : arc::Object {
  Box(Probe* probe) : probe(probe) {}
  Probe* probe;
};
int main() {
  Box* box = new Box(new Probe("a"));
  show(box->probe);
  std::printf("%d ", std::is_constructible_v<Box, Handle>);
}
// prints: +a =a 1 -a
