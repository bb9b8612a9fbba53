// One instantiation's callee takes a slot by reference, and another's takes its value. Only the
// second holds the object, and only the first sees a store.
// prints: +a =a -a | +a =a -a | +a =a -a | +a =a -a | +a -a =nil | +a -a =nil | +a -a =nil |
// prints: +a =a -a | +a =a -a | +a -a =nil | +a -a =nil |
// prints: +a =a -a | +a -a =nil | +a =a -a | +a -a =nil |
// prints: +a =a -a | +a -a =nil | +a =a -a | +a -a =nil |
// prints: +a =nil =a -a | +a -a =nil | +a =nil =a -a | +a -a =nil |
// prints: +a =a -a | +a =a -a |
#include "probe.h"

#include <functional>
#include <utility>
#include <vector>

Probe* strong;
__weak Probe* weak;
void fill() { weak = strong = new Probe("a"); }

void byValue(Probe* probe) { strong = nullptr, show(probe); }
struct ByValue {
  static void take(Probe* probe) { byValue(probe); }
  void operator()(Probe* probe) const { byValue(probe); }
};
struct ByReference {
  static void take(Probe*& slot) { slot = nullptr, show(slot); }
};
struct ByWeakReference {
  static void take(Probe* __weak& slot) { strong = nullptr, show(slot); }
};
void overloaded(ByValue, Probe* probe) { byValue(probe); }
void overloaded(ByReference, Probe* const& slot) { strong = nullptr, show(slot); }

template <class Function> void call(Function&& function) {
  fill();
  std::forward<Function>(function)(strong);
  say("|");
}
template <class Function> void callWeak(Function function) {
  fill();
  function(weak);
  say("|");
}
template <class Taker> void give() {
  fill();
  Taker::take(strong);
  say("|");
}
template <class Taker> void giveWeak() {
  fill();
  Taker::take(weak);
  say("|");
}
template <class Tag> void dispatch() {
  fill();
  overloaded(Tag(), strong);
  say("|");
}
template <class Function, class... Slots> void forwardAll(Function function, Slots&&... slots) {
  function(std::forward<Slots>(slots)...);
  say("|");
}

void lookAfterMove(Probe* probe) { show(strong), show(probe); }
void takeAway(Probe*&& slot) {
  { Probe* taken = std::move(slot); }
  show(slot);
}
struct Looking {
  Looking(Probe* probe) { lookAfterMove(probe); }
};
struct Taking {
  Taking(Probe*&& slot) { takeAway(std::move(slot)); }
};
template <class Function> void moveTo(Function function) {
  fill();
  function(std::move(strong));
  say("|");
}
template <class Class> void construct() {
  fill();
  (void)Class(std::move(strong));
  say("|");
}

struct Log {
  void push_back(Probe* probe) { byValue(probe); }
};
template <class Sink> void append(Sink& sink) {
  fill();
  sink.push_back(strong);
}

int main() {
  const auto clear = [](auto& slot) { strong = nullptr, show(slot); };
  call(byValue);
  call(ByValue());
  call(std::function<void(Probe*)>(byValue));
  call(^(Probe* probe) { byValue(probe); });
  call(clear);
  call([](Probe*& slot) { slot = nullptr, show(slot); });
  call(^(Probe*& slot) { slot = nullptr, show(slot); });
  std::puts("");

  callWeak(byValue);
  callWeak([](Probe* probe) { byValue(probe); });
  callWeak(clear);
  callWeak([](auto&& slot) { strong = nullptr, show(slot); });
  std::puts("");

  give<ByValue>();
  give<ByReference>();
  giveWeak<ByValue>();
  giveWeak<ByWeakReference>();
  std::puts("");

  dispatch<ByValue>();
  dispatch<ByReference>();
  fill();
  forwardAll(byValue, strong);
  fill();
  forwardAll(clear, strong);
  std::puts("");

  moveTo(lookAfterMove);
  moveTo(takeAway);
  construct<Looking>();
  construct<Taking>();
  std::puts("");

  Log log;
  append(log);
  say("|");
  std::vector<Probe*> all;
  append(all);
  strong = nullptr;
  show(all[0]);
  all.clear();
  say("|");
}
