// Generic code that asks whether a type is a pointer gets the answer that the source implies.
#include <type_traits>
#include <vector>
#include "probe.h"
template <class T> void describe(const T& value) {
  if constexpr (std::is_pointer_v<T>) show(value); else say("other");
}
int main() {
  std::vector<Probe*> list{new Probe("a")};
  describe(list[0]);
  describe(1);
}
// prints: +a =a other -a
