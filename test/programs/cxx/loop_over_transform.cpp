// A range-based for takes the objects that a transform view makes, one at a time.
// prints: +a =a -a +b =b -b +a =a -a +b =b -b +a =a -a +b =b -b
#include "probe.h"

#include <ranges>

Probe* make(const char* name) { return new Probe(name); }

int main() {
  const char* names[] = {"a", "b"};
  for (Probe* probe : names | std::views::transform(make))
    show(probe);
  for (auto probe : names | std::views::transform([](const char* name) { return make(name); }))
    show(probe);
  for (auto&& probe : names | std::views::transform(make) | std::views::take(2))
    show(probe);
}
