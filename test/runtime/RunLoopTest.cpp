// Run loops and timers. The tests assume that time passes, but not how soon a thread gets to run.
#include "Support.h"

#include <arc/runtime/runloop.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ctime>
#include <random>
#include <stdexcept>
#include <thread>
#include <vector>

namespace arc::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

class RunLoops : public Fixture {
protected:
  template <class Body> bool perform(const Body& body) {
    return loop->perform(stackBlock(body).get());
  }

  template <class Body>
  static Strong<Timer> schedule(double seconds, Timer::Repetition repetition, const Body& body) {
    return claimed(Timer::schedule(seconds, repetition, stackBlock(body).get()));
  }

  RunLoop* loop = RunLoop::current();
};

struct Target : Probe {
  using Probe::Probe;
  void tick() const { onTick(); }
  std::function<void()> onTick;
};

TEST_F(RunLoops, EachThreadHasItsOwn) {
  EXPECT_EQ(loop, RunLoop::main());
  Weak<RunLoop> other;
  std::thread([&] {
    other = RunLoop::current();
    EXPECT_TRUE(other == RunLoop::current() && other != loop && RunLoop::main() == loop);
  }).join();
  EXPECT_FALSE(other);
}

TEST_F(RunLoops, BlocksRunInOrderAndEachTurnDrainsAPool) {
  for (const char* name : {"a", "b", "c"})
    perform([name] {
      EXPECT_EQ(alive, 0);
      autorelease(new Probe(name));
    });
  loop->runUntilIdle();
  EXPECT_EQ(deaths, "abc");
}

TEST_F(RunLoops, TimersFireInOrderWhicheverAreInvalidated) {
  std::vector<Strong<Timer>> distant;
  std::vector<int> fired;
  std::vector<int> wanted;
  std::minstd_rand random(1); // NOLINT(bugprone-random-generator-seed)
  for (int number = 0; number < 300; ++number) {
    distant.push_back(
        schedule(static_cast<double>(3600 + random() % 3600), Timer::Once, [](Timer*) { FAIL(); }));
    const auto timer =
        schedule(0, Timer::Once, [&fired, number](Timer*) { fired.push_back(number); });
    if (random() % 3 == 0)
      distant.push_back(timer);
    else
      wanted.push_back(number);
  }
  std::shuffle(distant.begin(), distant.end(), random);
  for (Timer* timer : distant)
    timer->invalidate();
  loop->runUntilIdle();
  EXPECT_EQ(fired, wanted);
}

TEST_F(RunLoops, SleepsUntilATimerIsDue) {
  const auto start = Clock::now();
  const std::clock_t processorTime = std::clock();
  const Strong<Timer> timer = schedule(0.2, Timer::Once, [&](Timer* self) {
    EXPECT_GE(Clock::now() - start, 200ms);
    EXPECT_FALSE(self->isValid());
  });
  loop->runFor(0);
  EXPECT_TRUE(timer->isValid());
  loop->runUntilIdle();
  EXPECT_FALSE(timer->isValid());
  EXPECT_LT(std::clock() - processorTime, CLOCKS_PER_SEC / 20);
}

TEST_F(RunLoops, ARunEndsOnTimeHoweverBusyItIs) {
  int fired = 0;
  const Strong<Timer> busy = schedule(NAN, Timer::Repeating, [&](Timer*) { ++fired; });
  const Strong<Timer> never = schedule(INFINITY, Timer::Repeating, [](Timer*) { FAIL(); });
  const auto start = Clock::now();
  loop->runFor(0.01);
  EXPECT_GE(Clock::now() - start, 10ms);
  EXPECT_GT(fired, 0);
  busy->invalidate();
  never->invalidate();
}

TEST_F(RunLoops, ALateTimerSkipsWhatItMissed) {
  int fired = 0;
  const Strong<Timer> timer = schedule(0.001, Timer::Repeating, [&](Timer*) { ++fired; });
  std::this_thread::sleep_for(20ms);
  loop->runFor(0);
  EXPECT_EQ(fired, 1);
  timer->invalidate();
}

TEST_F(RunLoops, AStopEndsOnlyTheInnermostRun) {
  std::string trace;
  perform([&] {
    loop->run();
    trace += "inner ";
  });
  perform([&] { loop->stop(); });
  perform([&] { trace += "outer"; });
  loop->runUntilIdle();
  EXPECT_EQ(trace, "inner outer");
  loop->stop();
  loop->run();
}

TEST_F(RunLoops, ATimerSurvivesItsException) {
  int fired = 0;
  schedule(0, Timer::Repeating, [&](Timer* timer) {
    autorelease(new Probe("p"));
    if (++fired == 1)
      throw std::runtime_error("first");
    timer->invalidate();
  });
  EXPECT_THROW(loop->runUntilIdle(), std::runtime_error);
  EXPECT_EQ(deaths, "p");
  loop->runUntilIdle();
  EXPECT_EQ(fired, 2);
}

TEST_F(RunLoops, ATimerHoldsItsTargetUntilItIsInvalidated) {
  const Strong<Timer> timer =
      claimed(Timer::schedule(3600, Timer::Repeating, make<Target>("t").get(), &Target::tick));
  EXPECT_EQ(alive, 1);
  std::thread other([&] { timer->invalidate(); });
  loop->runUntilIdle();
  other.join();
  EXPECT_EQ(deaths, "t");
}

TEST_F(RunLoops, AWeakTargetLivesThroughItsActionAndThenEndsTheTimer) {
  Strong<Target> target = make<Target>("t");
  target->onTick = [&] {
    target = nil;
    EXPECT_EQ(alive, 1);
  };
  const Strong<Timer> timer =
      claimed(Timer::scheduleWeak(0, Timer::Repeating, target.get(), &Target::tick));
  loop->runUntilIdle();
  EXPECT_EQ(deaths, "t");
  EXPECT_FALSE(timer->isValid());
}

TEST_F(RunLoops, TakesWorkFromManyThreads) {
  constexpr int perThread = 2'000;
  int next[3] = {};
  int finished = 0;
  std::vector<std::thread> threads;
  for (int& expected : next)
    threads.emplace_back([&] {
      for (int number = 0; number < perThread; ++number)
        perform([&expected, number, held = make<Counted>()] { EXPECT_EQ(expected++, number); });
      perform([&] {
        if (++finished == 3)
          loop->stop();
      });
    });
  loop->run();
  for (std::thread& thread : threads)
    thread.join();
  EXPECT_EQ(std::count(std::begin(next), std::end(next), perThread), 3);
}

TEST_F(RunLoops, AThreadsEndDropsItsWork) {
  Strong<RunLoop> ended;
  Strong<Timer> timer;
  std::thread([&] {
    loop = ended = RunLoop::current();
    const Strong<Probe> held = make<Probe>("p");
    held->onDeath = [&] { EXPECT_FALSE(perform([] { FAIL(); })); };
    timer = schedule(0, Timer::Repeating, [held](Timer*) { FAIL(); });
  }).join();
  EXPECT_EQ(deaths, "p");
  EXPECT_FALSE(timer->isValid());
  EXPECT_FALSE(perform([held = make<Counted>()] { FAIL(); }));
}

TEST_F(RunLoops, MisuseStops) {
  EXPECT_DEATH(std::thread([&] { loop->runFor(0); }).join(), "run by another thread");
  EXPECT_DEATH(loop->perform(nil), "nil block");
  Target* const none = nil;
  EXPECT_DEATH(Timer::schedule(1, Timer::Once, none, &Target::tick), "nil target");
}

} // namespace
} // namespace arc::test
