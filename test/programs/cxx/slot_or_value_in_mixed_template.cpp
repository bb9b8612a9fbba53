// One instantiation's callee takes a slot by reference, and another's takes its value. Only the
// second holds the object, and only the first sees a store.
// prints: +a =a -a | +a =a -a | +a =a -a | +a =a -a | +a -a =nil | +a -a =nil | +a -a =nil |
// prints: +a =a -a | +a =a -a | +a -a =nil | +a -a =nil |
// prints: +a =a -a | +a -a =nil | +a =a -a | +a -a =nil |
// prints: +a =a -a | +a -a =nil | +a =a -a | +a -a =nil |
// prints: +a =nil =a -a | +a -a =nil | +a =nil =a -a | +a -a =nil |
// prints: +a =a -a | +a =a -a | +a -a =nil |
// prints: +a =a -a | +a found -a | +a =a -a | +a =a -a |
// prints: +a +copy -a =copy -copy | +a +copy -a -copy =nil |
#include "probe.h"

#include <functional>
#include <set>
#include <utility>
#include <vector>

Probe* strong;
__weak Probe* weak;
void fill() { weak = strong = new Probe("a"); }

void byValue(Probe* probe) { strong = nullptr, show(probe); }
struct ByValue {
  static void take(Probe* probe) { byValue(probe); }
  static void take(const char* word) { say(word); }
  void operator()(Probe* probe) const { byValue(probe); }
};
struct Inheriting : ByValue {};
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
  bool contains(Probe* probe) { return byValue(probe), false; }
  void push_back(Probe* probe) { byValue(probe); }
};
template <class Sink> void append(Sink& sink) {
  fill();
  sink.push_back(strong);
}

template <class Set> void find(Set set) {
  if (set.contains(strong))
    say("found");
}

struct Capturing {
  template <class Slot> static void take(Slot& slot) {
    [&] { show(slot); }();
  }
};
template <class Taker> void giveToRead() {
  fill();
  Taker::take(strong);
  strong = nullptr;
  say("|");
}

struct Copyable : Probe {
  using Probe::Probe;
  Copyable* copy() const { return new Copyable("copy"); }
};
struct Owner : arc::Object {
  @property (nonatomic, copy) Copyable* property;
};
Owner* owner = new Owner;
void copyByValue(Copyable* value) { owner->property = nullptr, show(value); }
void copyByReference(Copyable* const& slot) { owner->property = nullptr, show(slot); }
template <class Function> void callWithProperty(Function function) {
  owner->property = new Copyable("a");
  function(owner->property);
  say("|");
}

int main() {
  const auto clear = [](auto& slot) { strong = nullptr, show(slot); };
  call(byValue);
  call(Inheriting());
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
  std::vector<__weak Probe*> watched;
  append(watched);
  strong = nullptr;
  show(watched[0]);
  std::puts("|");

  fill();
  find(log);
  say("|");
  fill();
  find(std::set<Probe*, std::less<>>{strong});
  strong = nullptr;
  say("|");
  giveToRead<ByValue>();
  giveToRead<Capturing>();
  std::puts("");

  callWithProperty(copyByValue);
  callWithProperty(copyByReference);
}
