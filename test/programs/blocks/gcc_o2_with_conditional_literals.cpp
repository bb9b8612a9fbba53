// Literals in conditional, comma and parenthesised expressions are copied when kept.
#include "probe.h"
using Action = void (^)();
static void where(Action action) { say(arc::debug::storage(action)); }
static Action choose(bool b, int n, Action other) {
  return b ? ^{ std::printf("%d ", n); } : other;
}
int main() {
  int n = 1;
  Action nil;
  Action a = n ? ^{ std::printf("%d ", n); } : ^{ say("no"); };
  Action b = (say("c"), (^{ std::printf("%d ", n + 1); }));
  Action c = n ? ^{ (void)n; } : (Action)0, d = nil ?: ^{ (void)n; }, e = !n ? a : ^{ (void)n; };
  a();
  b();
  where(c);
  where(d);
  where(e);
  where(n ? ^{ (void)n; } : a);
  where(choose(false, 1, ^{ (void)n; }));
  choose(true, 3, nullptr)();
  a = b = ^{ (void)n; };
  std::printf("%d %d %d ", a == b, a != nil, a == arc::nil);
  Action f{^{ (void)n; }}, g(^{ (void)n; });
  where(f);
  where(g);
  const Action& r = ^{ std::printf("%d ", n); };
  auto&& u = ^{ std::printf("%d ", n); };
  r();
  u();
}
// prints: c 1 2 heap heap heap stack heap 3 1 1 0 heap heap 1 1
