// A literal's head may have any result type, attributes and parameters, or name a function type.
#include <cstdarg>
#include <functional>
#include <utility>
#include "probe.h"
struct P {
  int x, y;
};
using Getter = int();
using Maker = Probe*(int, Probe*);
constinit void (^initialised)() = ^{ say("constinit"); };
constexpr void (^table[])() = {nullptr, ^{ say("constexpr"); }};
static int twice(int n) { return 2 * n; }
static void odd() {
  initialised();
  table[1]();
  int n = 1;
  ^__attribute__((noinline))(int k) { std::printf("%d ", n + k); }(2);
  ^__attribute__((noinline)) { say("bare"); }();
  std::printf("%d ", ^__attribute__((cold)) int(int k) noexcept { return k; }(4));
  std::printf("%d ", ^int(int k) __attribute__((cold)) { return k; }(5));
  auto curried = ^int (^(int k))(int) { return ^(int m) { return n + k + m; }; };
  std::printf("%d ", curried(2)(3));
  std::printf("%d ", ^int (*(void))(int) { return twice; }()(4));
  std::printf("%ld ", ^auto(int k) -> long { return k; }(9));
  Getter^ get = ^Getter { return n; };
  std::printf("%d ", get());
  show(^Maker { return new Probe("m"); }(1, nullptr));
  std::printf("%d ", ^int { (void)n; int n = 7; return n; }());
}
// prints: constinit constexpr 3 bare 4 5 6 8 9 1 +m =m -m 7
static void variadic() {
  int base = 1;
  int (^add)(int, ...) = ^(int count, ...) {
    va_list rest;
    va_start(rest, count);
    double sum = base;
    while (count-- > 0)
      sum += va_arg(rest, double);
    va_end(rest);
    return int(sum);
  };
  std::printf("%d %d %d ", add(0), add(2, 1.5, 2.5F), std::function<int(int, double)>(add)(1, 6));
  ^(const char* format, ...) { va_list rest; va_start(rest, format); std::vprintf(format, rest); va_end(rest); }("%s %d ", "x", 2);
  ^(Probe* p...) { show(p); }(new Probe("v"), 1);
  say(arc::debug::storage(add));
}
// prints: 1 5 7 x 2 +v =v -v heap
int main() {
  odd();
  variadic();
  int n = 1;
  std::printf("%d ", ^int { return n; }());
  std::printf("%d ", ^int(void) { return n; }());
  std::printf("%d ", ^(void) { return n; }());
  std::printf("%u ", ^unsigned long long(int) { return n; }(1) == 1u);
  std::printf("%d ", ^P { return {n, 2}; }().y);
  std::printf("%d ", ^struct P(int k) { return {n, k}; }(3).y);
  std::printf("%d ", ^decltype(n) { return n; }());
  std::printf("%d ", ^decltype(n)(int k) { return n + k; }(1));
  std::printf("%d ", ^std::pair<int, int> { return {n, 4}; }().second);
  static int s = 5;
  ^int& { return s; }() += 1;
  std::printf("%d ", *^const int*() { return &s; }());
  ^void { say("v"); }();
  show(^Probe* { return new Probe("a"); }());
  show(^Probe*(int k) {
    if (k)
      return nullptr;
    return new Probe("b");
  }(0));
}
// prints: 1 1 1 1 2 3 1 2 4 6 v +a =a -a +b =b -b
