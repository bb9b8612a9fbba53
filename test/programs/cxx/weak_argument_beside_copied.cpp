// Only the argument that deduces a second type is read. A weak slot beside it is still passed itself.
// prints: +a =a -a
#include "probe.h"

template <class T, class Out> void choose(const T& first, const T& second, Out&& out) {
  out = first ? first : second;
}

int main() {
  Probe* strong = new Probe("a");
  __weak Probe* weak = strong;
  __weak Probe* chosen;
  choose(strong, weak, chosen);
  show(chosen);
}
