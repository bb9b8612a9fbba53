// Blocks are keys of sets and maps, like any managed pointer.
#include <map>
#include <set>
#include <unordered_set>
#include "probe.h"
using Action = void (^)();
int main() {
  int n = 1;
  Action a = ^{ std::printf("%d ", n); };
  std::unordered_set<Action> hashed{a, a};
  std::printf("%zu %zu ", hashed.size(), hashed.count(a));
  std::set<Action> ordered{a, a, ^{ (void)n; }};
  std::printf("%zu %zu ", ordered.size(), ordered.count(a));
  std::map<Action, int> counts;
  ++counts[a];
  ++counts[a];
  for (auto [action, count] : counts) { action(); std::printf("%d ", count); }
}
// builds: clang-libc++
// prints: 1 1 2 1 1 2
