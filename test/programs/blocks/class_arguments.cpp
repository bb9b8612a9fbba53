// An argument is constructed straight in a block's parameter, as in Clang.
#include <memory>
#include <type_traits>
#include "probe.h"
struct Trace {
  Trace() {}
  Trace(const Trace&) { say("copy"); }
  Trace(Trace&&) { say("move"); }
  ~Trace() { say("~"); }
};
struct Fixed { explicit Fixed(int n) : n(n) {} Fixed(Fixed&&) = delete; int n; };
struct Pair { Probe* first; };
template <class... T> void each(T... values) { ^(T... all) { say(sizeof...(all) ? "all" : "none"); }(values...); }
template <class T> T same(T value) { return ^(T own) { static_assert(std::is_same_v<decltype(own), T>); return own; }(static_cast<T&&>(value)); }
template <class Function> void callWithNew(Function function) { function(Fixed(3)); }
int main() {
  Trace t;
  void (^take)(Trace) = ^(Trace) { say("in"); };
  take(t);
  take(Trace()), say("after");
  int n = 1;
  auto fixed = ^(const Fixed f, Trace&&,
                 Probe* p) { std::printf("%d ", f.n + n); };
  fixed(Fixed(1), static_cast<Trace&&>(t), nullptr);
  ^(Pair) {}(Pair{new Probe("a")}), say("held");
  std::printf("%d ", *^(std::unique_ptr<int> owned) { return owned; }(std::make_unique<int>(4)));
  ^(Trace own) { ^{ (void)own; }(); }({});
  say("|");
  each(t, 1);
  each();
  same(Trace());
  show(same(new Probe("b")));
  std::printf("%d ", same(5));
  callWithNew(^(Fixed f) { std::printf("%d ", f.n); });
  callWithNew([](Fixed f) { std::printf("%d ", f.n); });
  void (^strong)(Fixed) = ^(Fixed f) { std::printf("%d ", f.n + n); };
  __weak auto weak = strong;
  weak(Fixed(5));
  say("end");
}
// flags: -std=c++17
// prints: copy in ~ in after ~ 2 +a held -a 4 copy ~ ~ |
// prints: copy copy all ~ ~ none move move ~ ~ ~ +b =b -b 5 3 3 6 end ~
