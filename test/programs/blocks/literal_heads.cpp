// A literal's head may have any result type, with or without parameters.
#include <utility>
#include "probe.h"
struct P {
  int x, y;
};
int main() {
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
