// Range algorithms and views take slots, member pointers and functions as projections.
// prints: +b +a =a =b a b =b -a -b end
#include "probe.h"

#include <algorithm>
#include <ranges>
#include <vector>

struct Item : Probe {
  using Probe::Probe;
  char initial() const { return *name; }
};
char initialOf(Item* item) { return item->initial(); }

int main() {
  std::vector<Item*> items{new Item("b"), new Item("a")};
  std::ranges::sort(items, {}, &Item::initial);
  show(items.front());
  show(*std::ranges::find(items, 'b', initialOf));
  for (const char* name : items | std::views::transform(&Item::name))
    say(name);
  Item* last = std::ranges::max(items, {}, &Item::initial);
  show(last);
  std::ranges::fill(items, nullptr);
  last = nullptr;
  say("end");
}
