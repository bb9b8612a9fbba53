// A slot keeps its ownership where an alias template names it by `decltype`, as iterators do.
// prints: +a =a =a =a =a -a =nil +b =b =b -b end
#include "probe.h"

#include <iterator>
#include <ranges>
#include <vector>

template <class Pointer> using Referee = decltype(*std::declval<Pointer>());

int main() {
  std::vector<__weak Probe*> weak(2);
  Probe* strong = new Probe("a");
  *weak.rbegin() = strong;
  __weak Probe*& last = *weak.rbegin();
  show(last);
  Referee<decltype(weak.begin())> first = weak[0];
  first = strong;
  for (auto& each : weak | std::views::reverse)
    show(each);
  std::ranges::range_value_t<decltype(weak)> copy = strong;
  show(copy);
  strong = nullptr;
  show(first);

  std::vector<__unsafe_unretained Probe*> unretained(2);
  strong = new Probe("b");
  *unretained.rbegin() = strong;
  *std::ranges::rbegin(unretained | std::views::reverse) = strong;
  show(unretained[0]);
  show(unretained[1]);
  strong = nullptr;
  say("end");
}
