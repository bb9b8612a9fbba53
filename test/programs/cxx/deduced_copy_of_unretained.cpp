// A copy whose type is deduced from an unretained slot is strong.
// prints: +a =a -a +b =b -b
#include "probe.h"

#include <algorithm>
#include <vector>

template <class T> std::vector<T> listOf(const T& value) { return {value}; }

int main() {
  Probe* strong = new Probe("a");
  std::vector<__unsafe_unretained Probe*> plain{strong};
  std::for_each(plain.begin(), plain.end(), [&](auto probe) {
    strong = nullptr;
    show(probe);
  });
  strong = new Probe("b");
  plain[0] = strong;
  auto list = listOf(plain[0]);
  strong = nullptr;
  show(list[0]);
}
