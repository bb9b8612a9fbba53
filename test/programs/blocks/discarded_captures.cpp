// Each instantiation of a block captures only what it uses.
#include <type_traits>
#include "probe.h"
using Action = void (^)();
struct Trace { Trace() {} Trace(const Trace&) { say("copy"); } void use() const { say("use"); } };
template <class T> Action make(T value, Probe* p) { return ^{ if constexpr (sizeof(T) == 1) show(p); else std::printf("%d ", value); }; }
template <bool uses> void values(const Trace& source, int& count) {
  Trace trace;
  __block int shared = 0;
  ^{ if constexpr (uses) { trace.use(); source.use(); count += ++shared; } }();
}
template <class T> Action chain(T value, Probe* p, Probe* never) {
  return ^{
    if constexpr (std::is_same_v<decltype(value), int>) say("int");
    else if constexpr (sizeof(typename T::Nested) > 0) show(p);
    else show(never);
  };
}
struct Nesting { using Nested = int; };
template <class... T> Action each(Probe* p, T... values) { return ^{ ((show(p), (void)values), ...); }; }
struct Owner : Probe {
  using Probe::Probe;
  template <bool uses> Action make() { return ^{ if constexpr (uses) say(name); else say("none"); }; }
  template <bool uses> Action nested(Probe* p) { return ^{ ^{ if constexpr (uses) show(p); }(); }; }
};
int main() {
  Action a = make('c', new Probe("a"));
  Action b = make(2, new Probe("b"));
  a();
  b();
  int count = 0;
  values<true>({}, count);
  values<false>({}, count);
  std::printf("%d ", count);
  chain(1, (new Probe("x")), nullptr)();
  chain(Nesting(), nullptr, nullptr)();
  auto generic = [](auto value, Probe* p) -> Action { return ^{ if constexpr (sizeof value == 1) show(p); }; };
  generic('c', nullptr)();
  Action unheld = generic(1, new Probe("y"));
  a = each(new Probe("c"));
  b = each(new Probe("d"), 1);
  b();
  a = (new Owner("e"))->make<false>();
  b = (new Owner("f"))->make<true>();
  a();
  b();
  Owner* owner = new Owner("g");
  a = owner->nested<false>(new Probe("h"));
  b = owner->nested<true>(new Probe("i"));
  a();
  b();
}
// prints: +a +b -b =a 2 copy use use 1 +x int -x =nil =nil +y -y +c -a -c +d =d +e -e +f -d none f
// prints: +g +h -h +i -f =i -g -i
