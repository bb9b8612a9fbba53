// A qualifier on `auto`, a dependent type, a block, a property or a second declarator makes the same
// type as one after a star, so templates see a weak slot and skip a call through it.
#include "probe.h"

#include <type_traits>
#include <utility>
#include <vector>

struct Listener : arc::Object {
  void heard() { say("heard"); }
  @property (weak) Listener* delegate;
};

using Weak = Listener* __weak;
using Unretained = Listener* __unsafe_unretained;

template <class T> void notify(T& slot) { slot->heard(); }
template <class T> void call(T& slot) { slot(); }

template <class T> using WeakOf = __weak T;
template <class T> using WeakList = std::vector<__weak T>;

template <class T, class List = std::vector<T __weak>> struct Observers {
  typedef __weak T Old;
  using Element = const __weak T;

  void notifyAll() {
    for (auto& each : list)
      each->heard();
    list[0]->heard();
    defaulted[0]->heard();
    aliased[0]->heard();
    pairs[0].second->heard();
    notify(one);
    notify(several[1]);
    notify(first());
    notify(last());
  }
  __weak T& first() { return one; }
  auto last() -> __weak T& { return one; }

  std::vector<__weak T> list{nullptr};
  List defaulted{nullptr};
  WeakList<T> aliased{nullptr};
  std::vector<std::pair<int, __weak typename std::remove_const<T>::type>> pairs{{1, nullptr}};
  __weak T one, several[2];
  __unsafe_unretained T plain = nullptr;
};

template <class P> std::vector<__weak P> weakly(const std::vector<P>& all) {
  return {all.begin(), all.end()};
}

template <class T> void locals(T value) {
  __weak T named = value;
  __weak auto deduced = value;
  notify(named);
  notify(deduced);
  std::swap(named, deduced);
}

static void types() {
  static_assert(std::is_same_v<WeakOf<Listener*>, Weak>);
  static_assert(std::is_same_v<WeakList<Listener*>, std::vector<Weak>>);
  static_assert(std::is_same_v<Observers<Listener*>::Old, Weak>);
  static_assert(std::is_same_v<Observers<Listener*>::Element, const Weak>);
}

static void nilSlots() {
  Listener* none;
  __weak auto deduced = none;
  notify(deduced);
  std::vector<decltype(deduced)> copies{deduced};
  copies[0]->heard();
  for (__weak auto each : copies)
    notify(each);
  __weak Listener *first, *second, **pointer = &second;
  notify(second);
  notify(*pointer);
  Listener* listener = new Listener;
  notify(listener->delegate);
  locals(none);
  [](auto copy) { std::vector<__weak decltype(copy)>(1)[0]->heard(); }(none);
  Observers<Listener*>().notifyAll();
  Observers<Unretained>().notifyAll();

  __weak void (^block)();
  call(block);
  std::vector<__weak void (^)()> blocks(1);
  blocks[0]();
  using WeakBlock = __weak void (^)();
  WeakBlock aliased;
  call(aliased);
  say("skipped");
}
// prints: skipped

static void sameTypes() {
  std::vector<Probe*> strong{new Probe("a")};
  __weak Probe *first = strong[0], *second;
  __weak auto third = first;
  std::swap(first, second);
  std::swap(first, third);
  std::vector<__weak Probe*> weak = weakly(strong);
  show(first), show(second), show(third), show(weak[0]);
  __strong decltype(first) again = first;
  Probe*& slot = again;
  strong.clear();
  show(weak[0]);
  slot = nullptr;
  show(weak[0]);
}
// prints: +a =a =a =nil =a =a -a =nil

static auto watch(__weak auto probe) {
  return [probe] { show(probe); };
}
template <class T> auto watchNamed(__weak T probe) {
  return [probe] { show(probe); };
}

static void parameters() {
  auto first = watch(new Probe("b"));
  first();
  auto second = [](__weak auto probe) { return [probe] { show(probe); }; }(new Probe("c"));
  second();
  auto third = watchNamed(new Probe("d"));
  third();
}
// prints: +b -b =nil +c -c =nil +d -d =nil

static void blockResults() {
  Probe* held = new Probe("e");
  Probe* (^strong)() = ^{ return held; };
  __weak Probe* (^weak)() = strong;
  std::vector<__weak Probe* (^)()> list{strong};
  show(weak());
  show(list[0]());
  __weak auto global(^{ say("global"); });
  global();
}
// prints: +e =e =e global -e

int main() {
  types();
  nilSlots();
  sameTypes();
  parameters();
  blockResults();
}
