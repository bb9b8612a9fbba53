// A moved slot keeps its value until the other operands have read it.
#include "probe.h"

#include <map>
#include <string>
#include <vector>

struct Sub : Probe {
  using Probe::Probe;
  Sub* copy() { return new Sub("copy"); }
  int index = 1;
  @property Probe* atom;
  @property (copy, nonatomic) Sub* copied;
};
struct Entry {
  Entry(int index, Probe* probe) : probe(probe) { std::printf("%d ", index); }
  void operator+=(Probe* other) { probe = other; }
  Probe* probe;
};
static Probe* current;
static std::string currentName() { return current->name; }
static void take(const char* name, Probe* probe, int) { say(name), show(probe); }
template <class T> void file(std::vector<T>& all, T value) { all[value ? 0 : 1] = std::move(value); }
template <class All> void shift(All& all) { all[all[0] ? 1 : 0] = std::move(all[0]); }

using Action = void (^)();
static void handle(std::vector<Action>& actions, Action action) {
  actions[0] = std::move(action);
  say(action ? "kept" : "nil");
}

static void stores() {
  std::map<std::string, Probe*> byName;
  Sub* sub = new Sub("a");
  byName[sub->name] = std::move(sub);
  show(sub), show(byName["a"]);
  current = new Probe("b");
  byName[currentName()] = std::move(current);
  show(current), show(byName["b"]);
  std::vector<Probe*> list(2);
  list[0] = new Probe("c");
  byName[list[0]->name] = std::move(list[0]);
  show(list[0]), show(byName["c"]);
  Probe*& same = byName["a"];
  byName[same->name] = std::move(same);
  show(same);
  file(list, byName["b"]);
  show(list[0]);
  std::vector<int> numbers(2);
  file(numbers, 1);
  std::vector<__weak Probe*> watched(2);
  watched[0] = list[0];
  shift(watched), shift(numbers), shift(list);
  show(watched[1]), show(list[0]), list[0] = std::move(list[1]);
  std::vector<Action> actions(1);
  handle(actions, ^{ show(sub); });
  actions[0]();
  byName.erase("a"), byName.erase("b"), byName.erase("c");
}
// prints: +a =nil =a +b =nil =b +c =nil =c =a =b =b =nil nil =nil -a -c -b

static void fields(Sub* owner) {
  Probe* table[2];
  Sub* sub = new Sub("e");
  table[sub->index] = std::move(sub);
  table[1]->peer = owner;
  table[1]->peer->next = std::move(table[1]);
  show(table[1]), show(owner->next);
  sub = new Sub("f");
  sub->peer = owner;
  static_cast<Sub*>(sub->peer)->atom = std::move(sub);
  show(sub);
  owner->atom->next = new Sub("g");
  owner->atom->peer->next = std::move(owner->atom);
  show(owner->atom), show(owner->next);
  sub = new Sub("h");
  sub->peer = owner;
  static_cast<Sub*>(sub->peer)->copied = std::move(sub);
  show(sub);
}
// prints: +d +e =nil =e +f =nil +g -e =nil =f +h +copy -h =nil -copy -d -f -g

static void arguments() {
  Sub* sub = new Sub("i");
  take(sub->name, std::move(sub), sub->index);
  show(sub);
  sub = new Sub("j");
  std::vector<Entry> entries;
  entries.emplace_back(sub->index + 1, std::move(sub));
  show(sub);
  sub = new Sub("l");
  entries[sub->index - 1] += std::move(sub);
  sub = new Sub("k");
  [](int index, Probe* probe) { std::printf("%d ", index), show(probe); }(sub->index, std::move(sub));
  show(sub);
}
// prints: +i i =i -i =nil +j 2 =nil +l -j +k 1 =k -k =nil -l

static Probe* either(Probe*, Probe* probe) { return probe; }
static void makeCurrent(Probe*, Probe* probe) { current = probe; }

static void storedAgain() {
  Probe* probe = new Probe("m");
  probe = either(probe, std::move(probe));
  show(probe);
  current = probe;
  makeCurrent(current, std::move(current));
  show(current);
  current = nullptr;
}
// prints: +m =m =m -m

int main() {
  stores();
  fields(new Sub("d"));
  arguments();
  storedAgain();
}
