// A function object or function pointer is still itself where the library does not call it.
#include "probe.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

struct Signal {
  void operator()(Probe* probe) const { show(probe); }
  bool operator<(const Signal& other) const { return rank < other.rank; }
  void raise() { ++rank; }
  int rank = 0;
};
struct Link {
  explicit Link(const Signal& signal) : signal(signal) {}
  const Signal& signal;
};
struct Wire {
  Signal& signal;
};
void raise(Signal& signal) { signal.raise(); }
void check(bool holds) { say(holds ? "yes" : "no"); }

// prints: yes yes yes yes yes
void byReference() {
  Signal low, high{9};
  check(&std::make_unique<Link>(low)->signal == &low);
  check(&std::vector<Link>().emplace_back(low).signal == &low);
  check(&std::make_unique<Wire>(low)->signal == &low);
  check(&std::max(low, high) == &high);
  std::invoke(raise, low);
  std::invoke(&Signal::raise, low);
  std::bind(&Signal::raise, std::ref(low))();
  std::mem_fn(&Signal::raise)(low);
  std::bind(raise, std::placeholders::_1)(low);
  check(low.rank == 5);
  std::pair deduced(1, Signal{});
  static_assert(std::is_same_v<decltype(deduced), std::pair<int, Signal>>);
}

Probe* make() { return new Probe("made"); }

// prints: +made =made -made yes
void inPair() {
  auto entry = std::make_pair("make", &make);
  if (entry.second && entry.second == &make)
    show(entry.second());
  entry.second = nullptr;
  check(entry.second == nullptr);
}

// prints: no no no yes +made -made
void nil() {
  Probe* (*function)() = nullptr;
  Probe* (^block)();
  std::vector<std::function<Probe*()>> list;
  check(bool(list.emplace_back(function)));
  check(bool(list.emplace_back(block)));
  std::optional<std::function<Probe*()>> maybe = block;
  check(bool(*maybe));
  function = make;
  check(bool(list.emplace_back(function)));
  list.back()();
}

std::function<void(Probe*)> kept;
void keep(std::function<void(Probe*)> function) { kept = function; }

int main() {
  byReference();
  inPair();
  nil();
  std::invoke(keep, Signal{});
  kept(nullptr);
}
// prints: =nil
