// Closures that hold less must not lose an object, or a variable, that they still use.
#include "parts/trap.h"

#include <algorithm>
#include <vector>

using Action = void (^)();
static Action saved;
static Probe* slot;

static void call(Action action) { action(); }
static void save(Action action) { saved = action; }
static void passOn(Action action, int depth) { depth == 0 ? save(action) : passOn(action, depth - 1); }
static void wrap(Action action) { saved = ^{ action(); }; }

static void escapes(void (*keep)(Action)) {
  Probe* probe = new Probe("p");
  __block int calls = 0;
  keep(^{ std::printf("%s%d ", probe->name, ++calls); });
}
static void escapesDeep() {
  Probe* probe = new Probe("p");
  __block int calls = 0;
  passOn(^{ std::printf("%s%d ", probe->name, ++calls); }, 2);
}
static void escapesWrapped() {
  Probe* probe = new Probe("p");
  __block int calls = 0;
  wrap(^{ std::printf("%s%d ", probe->name, ++calls); });
}
static void innerEscapes() {
  Probe* probe = new Probe("p");
  __block int calls = 0;
  call(^{ saved = ^{ std::printf("%s%d ", probe->name, ++calls); }; });
}
static void useSaved() {
  say("saved");
  saved();
  saved();
  saved = nullptr;
}

static void variableChangesMeanwhile() {
  Probe* probe = new Probe("v");
  auto clear = [&] { probe = nullptr; };
  call(^{ clear(); show(probe); });
}

struct Copied {
  Copied() = default;
  Copied(const Copied&) { say("copy"); }
};
static Action copies() {
  Copied copied;
  return ^{ (void)&copied; };
}

int main() {
  escapes(save), useSaved();
  escapesDeep(), useSaved();
  escapesWrapped(), useSaved();
  innerEscapes(), useSaved();
  say("|");
  variableChangesMeanwhile();
  copies();
  say("|");

  std::vector<Probe*> list{new Probe("e")};
  std::for_each(list.begin(), list.end(), [&](Probe* each) { list[0] = nullptr; show(each); });
  slot = new Probe("s");
  auto clearThenShow = [](Probe* probe) { slot = nullptr; show(probe); };
  clearThenShow(slot);
  slot = new Probe("w");
  std::vector<__weak Probe*> weak{slot};
  std::printf("%d ", std::any_of(weak.begin(), weak.end(), [](Probe* each) { return each != nullptr; }));
  list[0] = std::move(slot);
  std::for_each(std::make_move_iterator(list.begin()), std::make_move_iterator(list.end()), [](Probe*) {});
  say("end");
}
// prints: +p saved p1 p2 -p +p saved p1 p2 -p +p saved p1 p2 -p +p saved p1 p2 -p | +v =v -v
// prints: copy copy | +e =e -e +s =s -s +w 1 -w end
