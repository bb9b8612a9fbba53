// Every form of auto holds what it should, as a variable, a loop variable, a parameter and a result.
#include <algorithm>
#include <vector>
#include "probe.h"
static auto make(const char* name) { return new Probe(name); }
static auto* peek(const std::vector<Probe*>& list) { return list[0]; }
static void clear(const Probe*& slot) { slot = nullptr; }
static void abbreviated(auto* p, auto q) { show(p); show(q); }
int main() {
  std::vector<Probe*> list{make("a")};
  for (auto* p : list) show(p);
  for (const auto* p : list) say(p->name);
  for (auto p : list) { list[0] = nullptr; show(p); }
  list[0] = make("b");
  const auto* constant = peek(list);
  clear(constant);
  auto* slot = &list[0];
  show(*slot);
  std::for_each(list.begin(), list.end(), [](auto* p) { show(p); });
  abbreviated(list[0], list[0]);
  auto&& extended = make("c");
  decltype(auto) result = make("d");
  static auto kept = make("e");
  say("end");
}
// prints: +a =a a =a -a +b =b =b =b =b +c +d +e end -d -c -b -e
