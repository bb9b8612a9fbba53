// One text moves a slot to a plain parameter, and to a reference whose callee may decline it.
// prints: +a =a -a =nil +b =b =b -b +c =c =nil -c +d set =d -d
// prints: +e +f =e =f -e =nil =nil -f +g =g =g =g -g
// prints: +h made -h =nil +i made =i -i
// prints: +j =j -j =nil +k =k =k -k
// prints: +l =nil =l =l -l
// prints: +m =m -m +n =n -n
// prints: +o end -o +p end -p
// prints: +q =q -q +r =r -r +s =s -s =nil
// prints: +t end -t +u -u dropped +v dropped -v +w =nil -w
// prints: +x =x -x +y turn -y
#include "probe.h"

#include <functional>
#include <utility>
#include <vector>

template <class F, class... Arguments> void pass(F f, Arguments&&... arguments) {
  f(std::forward<Arguments>(arguments)...);
}

void forwards() {
  Probe* probe = new Probe("a");
  pass(show, std::move(probe));
  show(probe);
  probe = new Probe("b");
  pass([](auto&& slot) { show(slot); }, std::move(probe));
  show(probe);
  probe = nullptr;

  probe = new Probe("c");
  Probe* taken;
  pass([&](auto&& slot) { show(taken = std::move(slot)); }, std::move(probe));
  show(probe);
  taken = nullptr;

  probe = new Probe("d");
  pass([](auto&& slot) { say(std::move(slot) ? "set" : "nil"); }, std::move(probe));
  show(probe);
}

struct Both {
  void operator()(Probe* first, Probe* second) const {
    show(first);
    show(kept = second);
  }
  Probe*& kept;
};

void forwardsSeveral() {
  Probe *first = new Probe("e"), *second = new Probe("f"), *kept;
  pass(Both{kept}, std::move(first), std::move(second));
  show(first);
  show(second);
  kept = nullptr;
  first = new Probe("g");
  pass(Both{kept}, first, first);
  show(first);
}

struct ByValue {
  explicit ByValue(Probe*) { say("made"); }
};
struct ByReference {
  explicit ByReference(Probe* const&) { say("made"); }
};
template <class T> void makeFrom(const char* name) {
  Probe* probe = new Probe(name);
  T made(std::move(probe));
  show(probe);
}

struct Holder {
  Probe* probe;
};
template <class F> void giveField(F f, const char* name) {
  Holder holder{new Probe(name)};
  f(std::move(holder.probe));
  show(holder.probe);
}

template <class T> void assign(T& to, T& from) { to = std::move(from); }

void assigns() {
  Probe *from = new Probe("l"), *to;
  __unsafe_unretained Probe *plainFrom = from, *plainTo;
  assign(to, from);
  assign(plainTo, plainFrom);
  show(from);
  show(to);
  show(plainFrom);
}

Probe* current;
struct Number {
  explicit Number(const int&) {}
};
struct Clears {
  explicit Clears(Probe* probe) { current = nullptr, show(probe); }
};
struct DeducesAndClears {
  template <class T> explicit DeducesAndClears(T probe) { current = nullptr, show(probe); }
};
template <class C, class T> void construct(T& value) { (void)C(std::as_const(value)); }

void holdsBesideOtherTypes() {
  int number = 0;
  construct<Number>(number);
  current = new Probe("m");
  construct<Clears>(current);
  current = new Probe("n");
  construct<DeducesAndClears>(current);
}

template <class F> void lend(F f, const char* name) { f(new Probe(name)), say("end"); }

template <class T> void watch(T&& value) {
  __weak Probe* watched;
  watched = std::forward<T>(value);
}

struct Numbers { using Value = int; };
struct Probes { using Value = Probe*; };
template <class Kind, class F, class T> auto later(F f, T& value) {
  using Value = typename Kind::Value;
  return std::bind(f, Value(value));
}

struct Resets {
  explicit Resets(Probe*& slot) { slot = nullptr; }
};
struct Shows {
  explicit Shows(Probe* probe) { show(probe); }
};
template <class T> void emplaceEither(bool first, Probe*& one, Probe*& other) {
  std::vector<T>().emplace_back(first ? one : other);
}

void keepsEachForm() {
  Probe* probe = new Probe("q");
  __weak Probe* weak;
  watch(weak);
  watch(std::move(probe));
  show(probe);
  probe = nullptr;

  int number = 0;
  later<Numbers>([](int) {}, number)();
  probe = new Probe("r");
  later<Probes>([&](Probe* kept) { probe = nullptr, show(kept); }, probe)();

  probe = new Probe("s");
  emplaceEither<Shows>(true, probe, current);
  emplaceEither<Resets>(true, probe, current);
  show(probe);
}

template <class T> T same(T value) { return value; }

template <class Elements> void keepFirst(const Elements& elements, Probe*& owner) {
  typename Elements::value_type first = elements[0];
  owner = nullptr;
  say("dropped");
}

template <class T> void moveToFront(std::vector<T>& all, T& value) { *all.begin() = std::move(value); }

void keepsEachOwnership() {
  Probe* probe;
  same(1);
  probe = same(new Probe("t")), probe = nullptr, say("end");

  probe = new Probe("u");
  std::vector<__unsafe_unretained Probe*> unretained{probe};
  keepFirst(unretained, probe);
  probe = new Probe("v");
  keepFirst(std::vector<Probe*>{probe}, probe);

  std::vector<Probe*> strong(1);
  __unsafe_unretained Probe* none = nullptr;
  probe = new Probe("w");
  moveToFront(unretained, none);
  moveToFront(strong, probe);
  show(probe);
}

template <class T> void copyThenShow(T&& value) {
  static_assert(std::is_lvalue_reference_v<T>);
  std::decay_t<T> copy = std::forward<T>(value);
  show(value);
}

void forwardsLvalues() {
  Probe* probe = new Probe("x");
  probe->peer = probe;
  copyThenShow(probe->peer);
}

void keepsArgumentForLoop() {
  const auto onesFor = [](Probe*) { return std::vector<int>{1}; };
  for (const int one : onesFor(new Probe("y")))
    say("turn");
}

int main() {
  forwards();
  forwardsSeveral();
  makeFrom<ByValue>("h");
  makeFrom<ByReference>("i");
  giveField(show, "j");
  giveField([](const auto& slot) { show(slot); }, "k");
  assigns();
  holdsBesideOtherTypes();
  lend(std::function<void(Probe*)>([](Probe*) {}), "o");
  lend([](Probe*) {}, "p");
  keepsEachForm();
  keepsEachOwnership();
  forwardsLvalues();
  keepsArgumentForLoop();
}
