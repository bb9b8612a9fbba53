// A run loop drains a pool after each turn, takes work from other threads, and fires timers.
#include <arc/runloop.h>
#include <thread>
#include "probe.h"
struct Clock : Probe {
  using Probe::Probe;
  void tick(arc::Timer* timer) { say("tick"); if (++ticks == 2) timer->invalidate(); }
  void ring() { say("ring"); }
  int ticks = 0;
};
int main() {
  arc::RunLoop* loop = arc::RunLoop::current();
  loop->perform(^{ __autoreleasing Probe* pooled = new Probe("pooled"); say("first"); });
  loop->perform(^{ say("second"); });
  loop->runUntilIdle();

  arc::Timer::schedule(0.001, arc::Timer::Repeating, new Clock("held"), &Clock::tick);
  loop->runUntilIdle();
  arc::Timer* timer = arc::Timer::scheduleWeak(3600, arc::Timer::Repeating, new Clock("unheld"), &Clock::ring);
  loop->runUntilIdle();
  std::printf("%d ", timer->isValid());

  std::thread worker([] {
    Probe* parcel = new Probe("parcel");
    arc::RunLoop::main()->perform(^{ show(parcel); arc::RunLoop::current()->stop(); });
  });
  loop->run();
  worker.join();
}
// prints: +pooled first -pooled second +held tick tick -held +unheld -unheld 0 +parcel =parcel -parcel
// builds: clang-threads clang-libc++
