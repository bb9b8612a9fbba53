// A template's T** parameter is an out-parameter when T is managed, and plain otherwise.
#include "probe.h"
template <class T> void put(T** out, T* value) { *out = value; }
int main() {
  @autoreleasepool { Probe* a; put(&a, new Probe("a")); show(a); }
  int number = 3, *pointer;
  put(&pointer, &number);
  std::printf("%d", *pointer);
}
// prints: +a =a -a 3
