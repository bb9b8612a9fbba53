// One instantiation's adapter does not change what the others call.
// prints: 3 7 8 +made -made +t 3 2 -t +made -made 4 +a =a -a +b =b empty =b
// prints: empty =b =b empty empty 3 =b -b
#include "probe.h"

#include <algorithm>
#include <functional>
#include <memory>
#include <tuple>
#include <vector>

Probe* make() { return new Probe("made"); }
int three() noexcept { return 3; }
void print(int number) { std::printf("%d ", number); }

struct Tally : Probe {
  using Probe::Probe;
  void bump() { ++count; }
  int get() const { return count; }
  int count = 0;
};

struct Table {
  int& operator()(Probe*) { return ++cells[0]; }
  std::vector<int> cells{0};
};

template <class F, class... A> decltype(auto) call(F&& f, A&&... arguments) {
  return std::invoke(std::forward<F>(f), std::forward<A>(arguments)...);
}

void keepsState() {
  auto next = [i = 0]() mutable { return ++i; };
  print(call(next) + call(next));
  std::function<int()> stored = next;
  print(call(stored) + call(stored));
  auto unique = [p = std::make_unique<int>(5)] { return *p; };
  print(call(unique) + call(three));
  call(make);

  Tally* tally = new Tally("t");
  Table table;
  call(table, tally);
  int& cell = call(table, tally);
  print(cell + (&cell == table.cells.data()));
  call(&Tally::bump, tally);
  print(call(&Tally::get, tally) + call(&Tally::count, tally));
}

template <class T> auto tagged(T&& value) { return std::make_tuple(value, 1); }

template <class F> void each(std::vector<Probe*>& probes, F f) {
  std::for_each(probes.begin(), probes.end(), f);
}

template <class Key> void sortBy(std::vector<Tally*>& tallies, Key key) {
  std::ranges::sort(tallies, {}, key);
}

void takesAnyValue() {
  std::get<0>(tagged(make))();
  print(std::get<0>(tagged(4)));
  static_assert(std::is_same_v<decltype(tagged(three)), std::tuple<int (*)() noexcept, int>>);

  std::vector<Probe*> probes{nullptr};
  each(probes, [](auto&& slot) { slot = new Probe("a"); });
  each(probes, show);

  std::vector<Tally*> tallies;
  sortBy(tallies, &Tally::get);
  sortBy(tallies, std::identity{});
}

struct Shower {
  void operator()(Probe* probe) const { show(probe); }
};

template <class F> void notify(F&& f, Probe* probe) {
  const std::function<void(Probe*)> handler = std::forward<F>(f);
  handler ? handler(probe) : say("empty");
}

template <class T> struct Boxed {
  template <class U> explicit Boxed(U&& given) : value(std::forward<U>(given)) {}
  T value;
};

void makesFunctions() {
  Probe* probe = new Probe("b");
  void (*noFunction)(Probe*) = nullptr;
  void (^noBlock)(Probe*) = nullptr;
  notify(Shower(), probe);
  notify(noFunction, probe);
  notify(show, probe);
  notify(noBlock, probe);
  notify(^(Probe* each) { show(each); }, probe);
  notify([probe](Probe*) { show(probe); }, nullptr);
  notify(nullptr, probe);
  notify(std::function<void(Probe*)>(), probe);
  std::printf("%d ", Boxed<int>(3).value);
  Boxed<std::function<void(Probe*)>>(Shower()).value(probe);
}

int main() {
  keepsState();
  takesAnyValue();
  makesFunctions();
}
