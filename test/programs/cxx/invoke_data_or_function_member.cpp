// One template invokes both a member function and a data member.
// prints: +a a a -a
#include "probe.h"

#include <functional>
#include <vector>

struct Item : Probe {
  using Probe::Probe;
  const char* title() const { return name; }
};
template <class Projection> void list(const std::vector<Item*>& items, Projection projection) {
  for (Item* item : items)
    say(std::invoke(projection, item));
}

int main() {
  std::vector<Item*> items{new Item("a")};
  list(items, &Item::title);
  list(items, &Item::name);
}
