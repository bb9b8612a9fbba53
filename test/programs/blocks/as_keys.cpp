// Blocks are keys of hashed sets, like any managed pointer.
#include <unordered_set>
#include "probe.h"
using Action = void (^)();
int main() { int n = 1; Action a = ^{ (void)n; }; std::unordered_set<Action> hashed{a, a}; std::printf("%zu %zu ", hashed.size(), hashed.count(a)); }
// prints: 1 1
