// A reference that is moved must not let its object die sooner, or in another order.
#include "parts/trap.h"

#include <vector>

static Probe* slot;
static std::vector<Probe*> list;

static Probe* make(const char* name) { return new Probe(name); }
static Probe* choose(bool fresh) { return fresh ? make("f") : slot; }

static Probe* returnsWatched() {
  Probe* result = make("r");
  auto look = [&] { show(result); };
  struct AtExit {
    decltype(look) action;
    ~AtExit() { action(); }
  } atExit{look};
  return result;
}

struct Throws {
  ~Throws() noexcept(false) { throw 1; }
};
static Probe* failsToReturn() {
  Probe* result = make("r");
  try {
    Throws throws;
    return result;
  } catch (int) {
    show(result);
  }
  return result;
}

static void appendsThenClears() {
  Probe* item = make("i");
  list.push_back(item);
  list.clear();
  say("end");
}

static void appendsBeforeTrap() {
  Probe* item = make("i");
  Probe* trap = new Trap("t", [] { list.clear(); });
  list.push_back(item);
}

static void appendsInLoop() {
  Probe* item = make("i");
  for (int i = 0; i < 2; ++i)
    list.push_back(item);
}

struct Pair : arc::Object {
  Pair(Probe* first, Probe* second) : first(first), second(second), isFull(first && second) {}
  Probe* first;
  Probe* second;
  bool isFull;
};
static Pair* pair;

struct Exposed : arc::Object {
  explicit Exposed(Probe* part) : part(part) { all.push_back(&this->part); }
  Probe* part;
  static inline std::vector<Probe**> all;
};

static Pair* pairOfLocals() {
  Probe* one = make("1");
  Probe* two = make("2");
  return new Pair(one, two);
}
static Pair* pairOfOne() {
  Probe* one = make("1");
  return new Pair(one, one);
}
static Probe* fail() { throw 1; }
static Pair* pairThatFails() {
  Probe* one = make("1");
  Mark mark{"m"};
  return new Pair(one, fail());
}
static Exposed* exposed() {
  Probe* part = make("p");
  Probe* trap = new Trap("t", [] { *Exposed::all.back() = nullptr; });
  return new Exposed(part);
}
static void empty(Pair* target) { target->first = nullptr; say("emptied"); }

struct Two {
  Probe* first;
  Probe* second;
};
static void clearFirst(Two&& two) { two.first = nullptr; }

int main() {
  clearFirst(Two{!slot ? make("1") : nullptr, make("2")}), say("end");
  slot = new Trap("t", [] { slot = nullptr; say("cleared"); });
  slot = make("n");
  say("|");
  slot = choose(true);
  slot = choose(false);
  show(slot);
  slot = nullptr;
  say("|");
  returnsWatched();
  @autoreleasepool { failsToReturn(); }
  say("|");
  appendsThenClears();
  appendsBeforeTrap();
  appendsInLoop();
  show(list[1]);
  list.clear();
  say("|");
  std::printf("%d ", pairOfLocals()->isFull);
  std::printf("%d ", pairOfOne()->isFull);
  try { pairThatFails(); } catch (int) { say("caught"); }
  exposed();
  say("|");
  empty(new Pair(make("1"), nullptr));
  pair = new Pair(new Trap("t", [] { empty(pair); }), nullptr);
  pair = new Pair(make("2"), nullptr);
  pair = nullptr;
}
// prints: +1 +2 end -2 -1
// prints: +t +n cleared -t -n | +f =f -f | +r =r -r +r =r -r | +i end -i +i +t -t -i +i =i -i |
// prints: +1 +2 1 -2 -1 +1 1 -1 +1 ~m -1 caught +p +t -t -p | +1 emptied -1 +t +2 emptied -t -2
