// The run loop holds a timer, and the timer its target. So a destructor that would invalidate the
// timer never runs.
#include "trace.h"

#include <arc/runloop.h>

struct Poller : Traced {
  using Traced::Traced;
  ~Poller() override { timer->invalidate(); }
  void poll() {}

  arc::Timer* timer;
};

int main() {
  __weak Poller* leaked;
  {
    Poller* poller = new Poller("leaky");
    poller->timer = arc::Timer::schedule(0.001, arc::Timer::Repeating, poller, &Poller::poll);
    leaked = poller;
  }
  arc::RunLoop::current()->runFor(0.005);
  std::printf("%s is still there\n", nameOf(leaked));

  {
    Poller* poller = new Poller("fixed");
    poller->timer = arc::Timer::scheduleWeak(0.001, arc::Timer::Repeating, poller, &Poller::poll);
    arc::RunLoop::current()->runFor(0.005);
  }

  std::puts("invalidating the timer by hand");
  leaked->timer->invalidate();
}
// prints: leaky is born
// prints: leaky is still there
// prints: fixed is born
// prints: fixed dies
// prints: invalidating the timer by hand
// prints: leaky dies
