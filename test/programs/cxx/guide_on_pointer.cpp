// A deduction guide that takes `T*` deduces from a managed pointer.
// prints: +a a -a
#include "probe.h"

template <class T> struct Box {
  template <class U> Box(U value) : value(value) {}
  T value;
};
template <class U> Box(U*) -> Box<const U*>;

int main() {
  Box box(new Probe("a"));
  say(box.value->name);
}
