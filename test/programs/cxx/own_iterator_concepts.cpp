// The user's iterator, whose operator* returns a pointer by value, is an iterator for std::ranges.
// prints: +a +b =a =b found -a -b
#include "probe.h"

#include <algorithm>
#include <iterator>
#include <ranges>
#include <vector>

struct Iterator {
  using value_type = Probe*;
  using difference_type = std::ptrdiff_t;
  Probe* operator*() const { return at; }
  Iterator& operator++() {
    at = at->next;
    return *this;
  }
  Iterator operator++(int) {
    Iterator before = *this;
    ++*this;
    return before;
  }
  bool operator==(const Iterator&) const = default;
  Probe* at;
};
static_assert(std::forward_iterator<Iterator>);

int main() {
  Probe* head = new Probe("a");
  head->next = new Probe("b");
  std::ranges::subrange list(Iterator{head}, Iterator{});
  std::vector<Probe*> copies;
  std::ranges::copy(list, std::back_inserter(copies));
  for (Probe* probe : list | std::views::take(2))
    show(probe);
  say(std::ranges::find(list, head->next) != list.end() ? "found" : "missing");
}
