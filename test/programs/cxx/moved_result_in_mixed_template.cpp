// A template returns a moved element, with managed and move-only arguments alike.
// prints: +a =a -a +b =b -b 1 2
#include "probe.h"

#include <memory>

template <class T> struct Cell {
  T take() { return std::exchange(value, T{}); }
  T release() { return std::move(value); }
  void put(T other) { value = std::move(other); }
  void clear() { value = T(); }
  T value;
};

int main() {
  Cell<Probe*> probe;
  probe.put(new Probe("a"));
  show(probe.take());
  probe.put(new Probe("b"));
  show(probe.release());
  probe.clear();
  Cell<std::unique_ptr<int>> number;
  number.put(std::make_unique<int>(1));
  std::printf("%d ", *number.take());
  number.put(std::make_unique<int>(2));
  std::printf("%d ", *number.release());
  number.clear();
}
