// Each instantiation keeps its own counting, though they share one text.
// prints: +a =a -a +b =b -b
// prints: +c same =c -c
// prints: +d -d differs differs copied copied
// prints: +e kept =nil -e +f kept =f -f
// prints: +g =nil -g +h =nil -h
// prints: +i =i 3 3 5 -i
// prints: effect effect
// prints: +j eaten -j +j eaten -j
// prints: +k +l +m both both -m -l -k
// prints: +n =n text
// prints: +o =o =o =o =o -o
// prints: +p =p =p =p =p =p =p -p -n
#include "probe.h"

#include <memory>
#include <string>
#include <vector>

std::vector<Probe*> probes;
void dropAll(Probe* probe) {
  probes.clear();
  show(probe);
}
template <class F, class Elements> constexpr void onFirst(F f, Elements& all) { f(all[0]); }
static_assert([] {
  int numbers[] = {1};
  onFirst([](int& number) { ++number; }, numbers);
  return numbers[0] == 2;
}());

void holdsArgument() {
  probes = {new Probe("a")};
  onFirst(dropAll, probes);
  probes = {new Probe("b")};
  onFirst([](const auto& slot) { show(slot); }, probes);
  probes.clear();
}

template <class T> struct Box {
  bool has(Probe* probe) const { return value == probe; }
  void copy() const { [[maybe_unused]] T other = value; say("copied"); }
  T value;
};

const void* expected = nullptr;
template <class T> void look(const T& slot) { expected == &slot ? say("same") : show(slot); }
template <class Holder> void lookInto(const Holder& holder) { look(holder.value); }

void keepsReference() {
  Box<Probe*> strong{new Probe("c")};
  Box<__weak Probe*> weak{strong.value};
  expected = &strong.value;
  lookInto(strong);
  lookInto(weak);
}

void leavesDeadPointerAlone() {
  Box<Probe*> strong{new Probe("d")};
  Box<__weak Probe*> weak{strong.value};
  Box<__unsafe_unretained Probe*> dead{strong.value};
  strong.value = nullptr;
  say(dead.has(nullptr) ? "equal" : "differs");
  say(weak.has(nullptr) ? "differs" : "equal");
  strong.copy();
  dead.copy();
}

template <class To> void moveTo(Probe* probe) {
  To destination = std::move(probe);
  say(destination ? "kept" : "lost");
  show(probe);
}

struct Queue {
  void push_back(Probe* probe) { last = probe; }
  Probe* last;
};
template <class Sink> void pushTo(Sink sink, const char* name) {
  Probe* probe = new Probe(name);
  sink.push_back(std::move(probe));
  show(probe);
}

void lambdaOwnsItsParameter() {
  const auto same = [](auto value) -> decltype(auto) { return value; };
  const auto reset = [](auto value) {
    decltype(value) other = value;
    other = {};
    return value;
  };
  Probe* probe = new Probe("i");
  const std::vector<__weak Probe*> observers{probe};
  show(reset(same(observers[0])));
  std::printf("%d %d %d ", same(3), reset(3), *same(std::make_unique<int>(5)));
}

struct Listener : arc::Object {
  void hear(int) {}
};
struct Loud {
  int operator*() const { return say("effect"), 0; }
};
template <class Iterator> void tellNobody(Iterator iterator) {
  __weak Listener* nobody;
  nobody->hear(*iterator);
}

void eat(ARC_CONSUMED Probe*, int, int) { say("eaten"); }
int risky() { return 0; }
template <class F> void feed(F f) {
  Probe* probe = new Probe("j");
  eat(probe, (risky()), f());
}

bool fill(Probe** first, int* second) {
  *first = new Probe("k");
  *second = 1;
  return true;
}
bool fill(Probe** first, Probe** second) {
  *first = new Probe("l");
  *second = new Probe("m");
  return true;
}
template <class T> bool fillsBoth() {
  Probe* first;
  T second{};
  return fill(&first, &second) && first && second;
}

struct Handle {
  operator Probe*() const { return probe; }
  Probe* probe;
};
void show(const std::string& text) { say(text.c_str()); }
template <class T> void display(const T& value) { show(value); }

Probe* owner;
void dropOwner(Probe* probe) {
  owner = nullptr;
  show(probe);
}
template <class Holder, class F> void onValue(Holder& holder, F f) { f(holder.value); }
template <class F> void onPeer(Probe* probe, F f) { f(probe->peer); }

void holdsOtherSlots() {
  owner = new Probe("o");
  owner->peer = owner;
  onPeer(owner, static_cast<void (*)(Probe*)>(show));
  onPeer(owner, [](auto&& slot) { show(slot); });
  {
    Box<Probe*> strong{owner};
    onValue(strong, [](auto& slot) { show(slot); });
  }
  Box<__unsafe_unretained Probe*> unretained{owner};
  onValue(unretained, dropOwner);
}

template <class Holder> void castValue(const Holder& holder) {
  show(dynamic_cast<Probe*>(holder.value ? holder.value : owner));
}
template <class Holder> void keepInPair(Holder holder, bool dropsOwner) {
  const auto pair = std::make_pair(holder.value, 1);
  if (dropsOwner)
    owner = nullptr;
  show(pair.first);
}

void readsEachKind() {
  owner = new Probe("p");
  castValue(Box<Probe*>{owner});
  castValue(Box<__weak Probe*>{owner});
  castValue(Box<__unsafe_unretained Probe*>{owner});
  keepInPair(Box<Probe*>{owner}, false);
  keepInPair(Box<__weak Probe*>{owner}, false);
  keepInPair(Box<__unsafe_unretained Probe*>{owner}, true);
}

int main() {
  holdsArgument();
  keepsReference();
  leavesDeadPointerAlone();
  {
    Probe* probe = new Probe("e");
    moveTo<Probe*>(probe);
  }
  moveTo<bool>(new Probe("f"));
  pushTo(Queue(), "g");
  pushTo(std::vector<Probe*>(), "h");
  lambdaOwnsItsParameter();

  const int quiet = 0;
  tellNobody(&quiet);
  tellNobody(Loud());
  tellNobody(Loud());

  feed([]() noexcept { return 0; });
  feed([] { return risky(); });

  @autoreleasepool {
    const bool plain = fillsBoth<int>(), managed = fillsBoth<Probe*>();
    say(plain ? "both" : "late");
    say(managed ? "both" : "late");
  }

  const Handle handle{new Probe("n")};
  display(handle);
  display(std::string("text"));
  holdsOtherSlots();
  readsEachKind();
}
