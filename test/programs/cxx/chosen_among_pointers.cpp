// What the library calls or makes is what it would be for a plain pointer.
#include "probe.h"

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <variant>
#include <vector>

struct Special : Probe {
  using Probe::Probe;
};
template <class... Cases> struct Overloaded : Cases... {
  using Cases::operator()...;
};

// prints: 2 1 +a 1 -a
void alternatives() {
  std::variant<double, std::string, Probe*> value = 1.0;
  value = arc::nil;
  std::printf("%zu ", value.index());
  std::printf("%zu ", std::vector<std::variant<std::string, Probe*>>().emplace_back(nullptr).index());
  std::variant<arc::id, Probe*> nearest = new Special("a");
  std::printf("%zu ", nearest.index());
}

// prints: +b probe pointer probe -b
void overloads() {
  std::variant<bool, Special*> value = new Special("b");
  std::visit(Overloaded{[](bool) { say("bool"); }, [](const Probe*) { say("probe"); }}, value);
  std::visit(Overloaded{[](auto) { say("any"); }, [](auto*) { say("pointer"); }}, value);
  std::visit(Overloaded{[](int) {}, [](arc::id) { say("id"); }, [](Probe*) { say("probe"); }},
             value);
}

struct ByName {
  template <class T> bool operator()(const T* a, const T* b) const { return *a->name < *b->name; }
};

// prints: +d +c =c -c -d
void comparator() {
  std::set<Probe*, ByName> set;
  set.insert(new Probe("d"));
  set.insert(new Probe("c"));
  show(*set.begin());
  set.erase(set.begin());
}

struct Visitor {
  virtual ~Visitor() = default;
  virtual void operator()(Probe*) const = 0;
};
struct Shower : Visitor {
  void operator()(Probe* probe) const override { show(probe); }
};
struct Closable {
  void close();
};
struct Window : Probe, Closable {
  using Probe::Probe;
};
std::vector<Window*> windows;
void Closable::close() {
  windows[0] = nullptr;
  say("closing");
}

// prints: +e =e closing -e end
int main() {
  alternatives();
  overloads();
  comparator();
  windows.push_back(new Window("e"));
  std::for_each(windows.begin(), windows.end(), Shower());
  std::for_each(windows.begin(), windows.end(), std::mem_fn(&Closable::close));
  say("end");
}
