// Generic code that asks whether a type is a pointer gets the answer that the source implies.
#include <type_traits>
#include <vector>
#include "probe.h"
template <class T> void describe(const T& value) {
  if constexpr (std::is_pointer_v<T>) show(value); else say("other");
}
struct Value { Value(Probe*); };
template <class T> bool isValue(T) { return std::is_convertible_v<T, Value>; }
static_assert(std::is_convertible<Probe*, Value>::value && std::is_convertible_v<Probe*, arc::id>);
int main() {
  std::vector<Probe*> list{new Probe("a")};
  describe(list[0]);
  describe(1);
  say(isValue(list[0]) && !isValue(1) ? "converts" : "opaque");
}
// prints: +a =a other converts -a
