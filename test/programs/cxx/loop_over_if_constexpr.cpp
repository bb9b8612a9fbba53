// A loop's body may be an `if constexpr` without braces.
#include "probe.h"
#include <vector>
template <bool loud> void list(const std::vector<Probe*>& all) {
  for (Probe* each : all)
    if constexpr (loud)
      show(each);
    else
      say("quiet");
}
template <class T> void list2(const std::vector<T>& all) {
  for (T each : all)
    if constexpr (sizeof(T) > 1)
      show(each);
    else
      say("quiet");
}
int main() {
  std::vector<Probe*> all{new Probe("a")};
  list<true>(all);
  list2(all);
}
// prints: +a =a =a -a
