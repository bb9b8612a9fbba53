// Each callee looks harmless, but ends an object whose destructor clears the argument's slot.
#include "parts/trap.h"

#include <algorithm>
#include <map>
#include <vector>

static Probe* slot;
static Probe* trap;
static std::vector<Probe*> traps;
static std::map<int, Probe*> byKey;
static char initial;

struct Silent : arc::Object {
  ~Silent() override { slot = nullptr; }
};
struct Clears {
  ~Clears() { slot = nullptr; }
};
struct Holder {
  Probe* held;
};
struct Key {
  bool operator<(const Key&) const { return (slot = nullptr) != nullptr; }
};
struct Base : arc::Object {
  virtual void run() {}
};
struct Derived : Base {
  void run() override { slot = nullptr; }
};

static Silent* make() { return new Silent; }
static void ping(int depth);
static void pong(int depth) {
  if (depth == 0)
    trap = nullptr;
  else
    ping(depth - 1);
}
static void ping(int depth) { pong(depth); }
static Holder holder;
static std::map<Key, int> keys{{Key(), 0}};

static void stores(Probe* p) { trap = nullptr; initial = p->name[0]; }
static void dropsNew(Probe* p) { (void)new Silent; initial = p->name[0]; }
static void dropsResult(Probe* p) { make(); initial = p->name[0]; }
static void dropsLocal(Probe* p) { { Silent* s = make(); } initial = p->name[0]; }
static void endsValue(Probe* p) { Clears(); initial = p->name[0]; }
static void pops(Probe* p) { traps.pop_back(); initial = p->name[0]; }
static void erases(Probe* p) { byKey.erase(1); initial = p->name[0]; }
static void fills(Probe* p) { std::fill(traps.begin(), traps.end(), nullptr); initial = p->name[0]; }
static void assignsStruct(Probe* p) { static Holder none; holder = none; initial = p->name[0]; }
static void movesOut(Probe* p) { { Probe* mine = std::move(trap); } initial = p->name[0]; }
static void compares(Probe* p) { initial = char(p->name[keys.count(Key()) - 1]); }
static void recurses(Probe* p) { ping(3); initial = p->name[0]; }
static void dispatches(Probe* p, Base* base) { base->run(); initial = p->name[0]; }
static void searches(Probe* p) {
  int one[] = {1};
  initial = p->name[std::count_if(one, one + 1, [](int) { return (slot = nullptr) != nullptr; })];
}

template <class Call> static void check(Call call) {
  initial = '?';
  call();
  trap = nullptr;
  say("|");
}

// Prints 's' if the callee had finished with it, and '?' if it died too soon.
struct Witness : Probe {
  Witness() : Probe("s") {}
  ~Witness() override { std::printf("%c ", initial); }
};
static void set() {
  slot = new Witness;
  trap = new Trap("t", [] { slot = nullptr; });
}

int main() {
  set(); check([] { stores(slot); });
  set(); check([] { dropsNew(slot); });
  set(); check([] { dropsResult(slot); });
  set(); check([] { dropsLocal(slot); });
  set(); check([] { endsValue(slot); });
  set(); traps.push_back(std::move(trap)); check([] { pops(slot); });
  set(); byKey[1] = std::move(trap); check([] { erases(slot); });
  set(); traps.push_back(std::move(trap)); check([] { fills(slot); });
  set(); holder.held = std::move(trap); check([] { assignsStruct(slot); });
  set(); check([] { movesOut(slot); });
  set(); check([] { compares(slot); });
  set(); check([] { recurses(slot); });
  set(); check([] { Base* base = new Derived; dispatches(slot, base); });
  set(); check([] { searches(slot); });
}
// prints: +s +t -t s -s | +s +t s -s -t | +s +t s -s -t | +s +t s -s -t | +s +t s -s -t | +s +t
// prints: -t s -s | +s +t -t s -s | +s +t -t s -s | +s +t -t s -s | +s +t -t s -s | +s +t s -s
// prints: -t | +s +t -t s -s | +s +t s -s -t | +s +t s -s -t |
