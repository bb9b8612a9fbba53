// Passing a block does not copy it, even if the callee assigns to or moves its parameter.
#include <utility>
#include "probe.h"
using Action = void (^)();
static void where(Action action) { say(arc::debug::storage(action)); }
static void defaulted(Action done) { if (!done) done = ^{}; where(done); }
static void moved(Action action) { where(action); Action kept = std::move(action); where(kept); }
int main() { int n = 1; defaulted(^{ (void)n; }); moved(^{ (void)n; }); }
// prints: stack stack heap
