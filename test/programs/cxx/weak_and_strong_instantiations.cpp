// One template is instantiated with weak, strong, unretained and unmanaged arguments.
// prints: +a =a =a =a =a =a =a =a =a 1 0 0 0 -a 1 =nil
#include "probe.h"

#include <vector>

template <class T> struct Box {
  Box(T initial) : value(initial) {}
  void set(T other) { value = other; }
  void renew() {
    T copy = value;
    value = copy;
  }
  T value;
};

template <class Container> void showAll(const Container& all) {
  for (const auto& each : all)
    if (each)
      show(each);
  for (Probe* each : all)
    show(each);
}

template <class T> void printIsNil(const T& slot) { std::printf("%d ", slot == nullptr); }
template <class T> auto reader(T&& slot) {
  return [copy = slot] { show(copy); };
}

int main() {
  Probe* a = new Probe("a");
  Box<__weak Probe*> weak(a);
  {
    Box<Probe*> strong(a);
    Box<__unsafe_unretained Probe*> plain(a);
    Box<int> number(0);
    weak.set(a), strong.set(a), plain.set(a), number.set(1);
    weak.renew(), strong.renew(), plain.renew(), number.renew();
    showAll(std::vector<Probe*>{a});
    showAll(std::vector<__weak Probe*>{a});
    showAll(std::vector<__unsafe_unretained Probe*>{a});
    reader(weak.value)();
    reader(plain.value)();
    std::printf("%d ", number.value);
    printIsNil(weak.value), printIsNil(strong.value), printIsNil(plain.value);
  }
  a = nullptr;
  printIsNil(weak.value);
  show(weak.value);
}
