// Overloads chosen by std::enable_if on std::is_pointer pick as in the source.
// prints: +a =a -a other
#include "probe.h"

#include <type_traits>

template <class T> std::enable_if_t<std::is_pointer_v<T>> print(T pointer) { show(pointer); }
template <class T> std::enable_if_t<!std::is_pointer_v<T>> print(T) { say("other"); }

int main() {
  print(new Probe("a"));
  print(1);
}
