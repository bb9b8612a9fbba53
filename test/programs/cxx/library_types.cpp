// any, variant, tuple, sets, queues and ranges hold their elements, and slots act like pointers.
#include <algorithm>
#include <any>
#include <deque>
#include <functional>
#include <list>
#include <map>
#include <queue>
#include <set>
#include <sstream>
#include <tuple>
#include <unordered_map>
#include <variant>
#include "probe.h"
struct ByName { bool operator()(const Probe* a, const Probe* b) const { return *a->name < *b->name; } };
struct Count { int seen = 0; void operator()(Probe*) { ++seen; } };
struct Item : Probe { using Probe::Probe; Probe* twin() const { return new Probe("twin"); } };
int main() {
  Probe *a = new Probe("a"), *b = new Probe("b");
  { std::any any = new Probe("any"); show(std::any_cast<Probe*>(any)); std::printf("%d ", any.type() == typeid(Probe*)); }
  { std::variant<bool, Probe*> either = a; show(std::get<Probe*>(either)); }
  { Probe *x, *y; std::tie(x, y) = std::tuple(b, a); show(x); }
  std::set<Probe*, ByName> sorted{b, a};
  show(*sorted.begin());
  std::unordered_map<const Probe*, int> ranks{{a, 1}};
  std::printf("%d%d ", ranks.at(a), int(ranks.count(b)));
  std::priority_queue<Probe*, std::deque<Probe*>, ByName> queue;
  queue.push(a); queue.emplace(b);
  show(queue.top());
  std::list<Probe*> list{a, b, a};
  list.remove(a);
  std::printf("%d ", std::for_each(list.begin(), list.end(), Count{}).seen);
  show(std::max(a, b, ByName{}));
  std::ostringstream slot, plain;
  slot << list.front(); plain << b;
  std::printf("%d ", slot.str() == plain.str());
  Item* item = new Item("item");
  show(std::mem_fn(&Item::twin)(item));
  show(std::invoke(&Item::twin, item));
  show(std::bind(&Item::twin, item)());
  std::function deduced = show;
  deduced(a);
  std::printf("%zu ", arc::debug::pendingReleases());
}
// prints: +a +b +any =any 1 -any =a =b =a 10 =b 1 =b 1 +item +twin =twin -twin +twin =twin -twin
// prints: +twin =twin -twin =a 0 -item -b -a
