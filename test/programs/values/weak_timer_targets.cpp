// A weak-target timer ends itself when its target dies, on whichever thread.
#include "probe.h"
#include <arc/runloop.h>
#include <thread>
#include <unistd.h>
struct Target : arc::Object {
  void tick() { say("tick"); }
};
static arc::Timer* watch(Target* target) {
  return arc::Timer::scheduleWeak(3600, arc::Timer::Repeating, target, &Target::tick);
}
int main() {
  alarm(20);
  Target* target = new Target;
  watch(target);

  // Dead timers do not pile up behind one that is alive.
  __weak arc::Timer* early = watch(new Target);
  for (int round = 0; round < 8; ++round)
    watch(new Target);
  say(early ? "kept" : "swept");

  std::thread owner([held = std::move(target)]() mutable {
    usleep(20000);
    held = nullptr;
  });
  arc::RunLoop::current()->runUntilIdle();
  owner.join();
  say("idle");
}
// prints: swept idle
