// A copy whose type is deduced from a weak slot, through `const T&`, is strong.
// prints: +a =a -a +b =b -b
#include "probe.h"

#include <vector>

template <class T> struct Box {
  Box(const T& value) : value(value) {}
  T value;
};
template <class T> std::vector<T> listOf(const T& value) { return {value}; }

int main() {
  {
    Probe* a = new Probe("a");
    __weak Probe* weak = a;
    Box box(weak);
    a = nullptr;
    show(box.value);
  }
  Probe* b = new Probe("b");
  __weak Probe* weak = b;
  auto list = listOf(weak);
  b = nullptr;
  show(list[0]);
}
