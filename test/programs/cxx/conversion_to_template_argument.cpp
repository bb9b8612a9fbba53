// A wrapper's `operator T()` or `operator const T&()` gives a managed pointer.
// prints: +a =a =a =a =a -a
#include "probe.h"

template <class T> struct Property {
  operator T() const { return value; }
  T value;
};
template <class T> struct View {
  operator const T&() const { return value; }
  T value;
};

int main() {
  Property<Probe*> property{new Probe("a")};
  Probe* copy = property;
  show(copy);
  show(property);
  View<Probe*> view{copy};
  show(view);
  copy = view;
  show(copy);
}
