// A moved slot keeps its value until the other operands have read it.
#include "probe.h"

#include <map>
#include <memory>
#include <optional>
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

struct Label {
  Label(Probe* probe) : probe(probe) {}
  Probe* probe;
};
struct Queue {
  Sub* head;
  std::vector<Entry> entries;
  int headIndex() const { return head->index; }

  void handOn() {
    head = new Sub("m");
    entries.emplace_back(head->index, std::move(head));
    show(head);
    head = new Sub("n");
    entries.emplace_back(headIndex() + 1, std::move(head));
    show(head);
    head = new Sub("o");
    const auto made = std::make_unique<Entry>(head->index + 2, std::move(head));
    show(head), show(made->probe);
    std::map<std::string, Label> labels;
    head = new Sub("p");
    labels.emplace(head->name, std::move(head));
    show(head), show(labels.at("p").probe);
    entries.pop_back();
  }
};
// prints: +m 1 =nil +n 2 =nil +o 3 =nil =o +p =nil =p -n -p -o -m

struct Restorer {
  Restorer(Probe* probe, const char*) { current = probe; }
};
template <class T> void append(std::vector<std::pair<bool, Label>>& all, T& slot) {
  all.emplace_back(slot != nullptr, std::move(slot));
}

static void handedOn() {
  Queue().handOn();
  current = new Probe("r");
  std::optional<Restorer>().emplace(std::move(current), current->name);
  show(current);
  std::vector<std::pair<bool, Label>> all;
  append(all, current);
  show(current), say(all[0].first ? "seen" : "missed");
  std::vector<Probe*> list{new Probe("s")};
  all.emplace_back(list[0] != nullptr, std::move(list[0]));
  show(list[0]), say(all[1].first ? "seen" : "missed");
  all.pop_back();
  std::map<Probe*, Label> labels;
  current = new Probe("v");
  labels.emplace(current, std::move(current));
  show(current), show(labels.begin()->first), show(labels.begin()->second.probe);
}
// prints: +r =r =nil seen +s =nil seen -s +v =nil =v =v -v -r

static void run(void (^before)(), Probe*, void (^after)()) { before(), after(); }
static bool both(const char* name, Probe*) { return say(name), true; }

static void capturedOrChosen(bool choice) {
  Probe* probe = new Probe("t");
  run(^{ show(probe); }, std::move(probe), ^{ show(probe); });
  show(probe);
  probe = new Probe("u");
  choice ? both(probe->name, std::move(probe)) : both(probe->name, std::move(probe));
  show(probe);
}
// prints: +t =t =t -t =nil +u u -u =nil

static Probe* pass(Probe* probe) { return probe; }
static void label(const char* name, Label label) { say(name), show(label.probe); }
constexpr bool isSet(bool was, Probe*) { return was; }
constexpr bool wasSet(Probe* probe) { return isSet(probe != nullptr, std::move(probe)); }
static_assert(!wasSet(nullptr));
struct Named : Restorer {
  explicit Named(Probe* probe) : Restorer(std::move(probe), probe->name) { show(probe); }
};

static void nested(Probe* probe, bool choice) {
  [&](Probe* other) { both(other->name, std::move(probe)); }(current);
  probe = new Probe("w");
  both(probe->name, choice ? std::move(probe) : nullptr);
  probe = new Probe("x");
  label(probe->name, std::move(probe));
  probe = new Probe("y");
  both(probe->name, pass(std::move(probe)));
  show(probe);
  current = nullptr;
  Named(new Probe("z"));
  say(wasSet(current) ? "set" : "nil");
  current = nullptr;
}
// prints: +A A +w w -w +x x =x -x +y y -y =nil -A +z =nil set -z

struct Own {
  void emplace_back(int, Probe* probe) { show(probe); }
};
struct Optional {
  Optional(int, Probe* probe) { show(probe); }
  Optional(int, std::optional<Probe*>) {}
};
struct Derived : Entry {
  using Entry::Entry;
  template <class T, class = std::enable_if_t<!std::is_pointer_v<std::decay_t<T>>>>
  Derived(int, T&&) : Entry(0, nullptr) {}
};
template <class All> void add(All all, const char* name) {
  Sub* sub = new Sub(name);
  all.emplace_back(sub->index, std::move(sub));
  show(sub);
}
template <class T> void addTo(const char* name) {
  Sub* sub = new Sub(name);
  std::vector<T>().emplace_back(sub->index + 1, std::move(sub));
}

static void whereOnlyThePointerWillDo() {
  add(std::vector<Entry>(), "B"), add(Own(), "C");
  addTo<Optional>("D");
  std::vector<Derived> all;
  Sub* sub = new Sub("E");
  show(all.emplace_back(sub->index, std::move(sub)).probe);
}
// prints: +B 1 =nil +C =C -C =nil -B +D =D -D +E 1 =E -E

template <class Done> void finish(Label, Done done) { done(); }
template <class Job> void post(const char* name, Job job) { say(name), job(); }
static int count(Probe* probe) { return probe != nullptr; }

static void inOtherOperands() {
  Sub* sub = new Sub("F");
  finish(std::move(sub), [&] { show(sub); });
  sub = new Sub("G");
  post(sub->name, [job = std::move(sub)] { show(job); });
  show(sub);
  Probe* kept;
  sub = new Sub("H");
  both(sub->name, kept = std::move(sub));
  show(sub), show(kept);
  std::vector<Label> labels(2, nullptr);
  sub = new Sub("J");
  labels[sub->index] = std::move(sub);
  show(sub), show(labels[1].probe);
  sub = new Sub("K");
  std::printf("%d ", count(std::move(sub)) + sub->index);
}
// prints: +F =nil -F +G G =G -G =nil +H H =nil =H +J =nil =J +K 2 -K -J -H

int main() {
  stores();
  fields(new Sub("d"));
  arguments();
  handedOn();
  capturedOrChosen(true);
  current = new Probe("A");
  nested(nullptr, true);
  whereOnlyThePointerWillDo();
  inOtherOperands();
}
