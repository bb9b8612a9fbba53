// A __block variable need not be movable, since it never moves.
#include <atomic>
#include <mutex>
#include "probe.h"
using Action = void (^)();
struct Fixed { explicit Fixed(int n) : n(n) {} Fixed(Fixed&&) = delete; int n; };
int main() {
  __block std::atomic<int> count{0};
  __block std::mutex lock;
  __block Fixed made = Fixed(1);
  Action bump = ^{ const std::lock_guard<std::mutex> guard(lock); count += made.n + 2; };
  bump();
  std::printf("%d ", count.load());
}
// prints: 3
