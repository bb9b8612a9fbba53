// A block and its type may be noexcept.
#include "probe.h"
int main() {
  int n = 1;
  int (^safe)(int) noexcept = ^int(int k) noexcept { return n + k; };
  auto deduced = ^(int k) noexcept { return n + k; };
  std::printf("%d %d ", safe(1), deduced(2));
}
// prints: 2 3
