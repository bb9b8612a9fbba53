// Returning or storing a literal draws no warning from an optimising host compiler.
#include "probe.h"
using Action = void (^)();
Action choose(bool flag, int n, Action other) { return flag ? ^{ std::printf("%d ", n); } : other; }
struct Widget : Probe {
  using Probe::Probe;
  Action action() { return ^{ say(name); }; }
};
int main() {
  choose(true, 1, nullptr)();
  Action action = (new Widget("w"))->action();
  action();
}
// prints: 1 +w w -w
