// The run loop, timers and arrays take a lambda where they take a block.
#include "probe.h"
#include <arc/array.h>
#include <arc/runloop.h>
static void schedule() {
  Probe* probe = new Probe("a");
  arc::RunLoop::current()->perform([probe] { show(probe); });
  arc::Timer::schedule(0, arc::Timer::Once, ^{ say("block"); });
  arc::Timer::schedule(0, arc::Timer::Once, [] { say("once"); });
  arc::Timer::schedule(0, arc::Timer::Repeating, [](arc::Timer* timer) {
    say("last");
    timer->invalidate();
  });
}
int main() {
  arc::Array* array = new arc::Array{@1, @2};
  array->enumerate([](arc::id) { say("each"); });
  array->enumerate([](arc::id, std::size_t, bool* stop) { say("first"), *stop = true; });
  @autoreleasepool {
    schedule();
  }
  arc::RunLoop::current()->runUntilIdle();
}
// prints: each each first +a =a -a block once last
