// An argument lasts to the end of its caller's expression, whatever becomes of the parameter.
#include "probe.h"

#include <algorithm>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

Probe* slot;

void clear(Probe*& reference) { reference = nullptr; }

template <class T> void moves(T value) {
  slot = nullptr;
  { T taken = std::move(value); }
  say(value ? "set" : "nil");
}
template <class... T> void movesAll(T... values) {
  slot = nullptr;
  (T(std::move(values)), ...);
  ((values = new Probe("new")), ...);
}
// Its other instantiations still move their parameter out.
template <class T> T replaces(T value, T other) {
  value = std::move(other);
  return value;
}
template <class T> struct Box {
  explicit Box(T value) : held(std::move(value)) { held = {}, slot = nullptr; }
  T held;
};
template <class T> void boxes(T& value) { (void)Box<T>(value), say("boxed"); }

template <class Call> void with(const char* name, Call call) {
  slot = new Probe(name);
  call(slot), say("after");
}

int main() {
  with("a", [](Probe* p) {
    slot = nullptr;
    Probe* taken = std::move(p);
    show(p);
  });
// prints: +a =nil after -a
  with("b", [](Probe* p) { slot = nullptr, clear(p), say("cleared"); });
// prints: +b cleared after -b
  with("c", [](auto p) {
    Probe* other = new Probe("other");
    Mark mark{"mark"};
    slot = nullptr;
    std::swap(p, other);
  });
// prints: +c +other ~mark -other after -c
  with("d", ^(Probe* p) {
    slot = nullptr;
    Probe* taken = std::move(p);
  });
// prints: +d after -d

  slot = new Probe("e");
  moves(slot), say("after");
  moves(std::make_unique<int>());
// prints: +e nil after -e nil
  slot = new Probe("f");
  movesAll(slot), say("after");
// prints: +f +new -new after -f
  replaces<Probe*>(new Probe("g"), nullptr), say("after");
  say(replaces<std::unique_ptr<int>>(nullptr, std::make_unique<int>()) ? "set" : "nil");
// prints: +g after -g set

  slot = new Probe("h");
  (void)Box<Probe*>(slot), say("after");
  slot = new Probe("i");
  boxes(slot);
  int number = 0;
  boxes(number);
// prints: +h after -h +i boxed -i boxed

  std::vector<Probe*> all{new Probe("j")};
  std::for_each(all.begin(), all.end(), [&](Probe* p) {
    all[0] = nullptr;
    { Probe* taken = std::move(p); }
    say("inside");
  });
// prints: +j inside -j
  slot = new Probe("k");
  std::accumulate(all.begin(), all.end(), slot,
                  [](Probe*, Probe* each) { return slot = each; }), say("after");
// prints: +k after -k
}
