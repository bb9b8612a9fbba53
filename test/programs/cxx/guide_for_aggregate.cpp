// A deduction guide on `T*` makes an aggregate that holds the object.
// prints: +a =a -a
#include "probe.h"

template <class T> struct Holder {
  T* object;
};
template <class T> Holder(T*) -> Holder<T>;

int main() {
  Holder holder{new Probe("a")};
  show(holder.object);
}
