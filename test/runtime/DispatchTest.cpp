// Queues and their kin, counted by hand.
#include "Support.h"

#include <arc/runtime/dispatch.h>
#include <arc/runtime/runloop.h>

#include <unistd.h>

#include <vector>

// ThreadSanitizer cannot tell that libdispatch has finished with a descriptor by the time that it
// calls a cancel handler.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char* __tsan_default_suppressions() { return "called_from_lib:libdispatch.so"; }

namespace arc::test {
namespace {

using namespace gcd;
using namespace gcd::api;

constexpr dispatch_time_t forever = ~0ULL;
constexpr std::int64_t millisecond = 1'000'000;

template <class Body> auto block(const Body& body) { return Strong(stackBlock(body).get()); }

class Dispatch : public Fixture {
protected:
  void signal() const { dispatch_semaphore_signal(semaphore); }
  void wait() const { dispatch_semaphore_wait(semaphore, forever); }
  auto signalling() {
    return block([this] { signal(); });
  }
  void drain() const {
    dispatch_sync(serial, block([] {}));
  }

  Strong<Source> makeSource(SourceType type, std::uintptr_t handle = 0) const {
    return claimed(dispatch_source_create(type, handle, 0, serial));
  }

  Strong<Queue> serial = claimed(dispatch_queue_create("serial", nullptr));
  Strong<Queue> concurrent = claimed(dispatch_queue_create("concurrent", &concurrentQueue));
  Strong<Group> group = claimed(dispatch_group_create());
  Strong<Semaphore> semaphore = claimed(dispatch_semaphore_create(0));

  // The last signal may still be under way when its wait returns.
  void TearDown() override {
    drain();
    Fixture::TearDown();
  }
};

TEST_F(Dispatch, ASerialQueueRunsEachItemInTurnAndInAPool) {
  std::string wanted;
  for (int number = 0; number < 1'000; ++number) {
    wanted += std::to_string(number);
    dispatch_async(serial, block([number] { autorelease(new Probe(std::to_string(number))); }));
  }
  drain();
  EXPECT_EQ(deaths, wanted);
}

TEST_F(Dispatch, ABarrierComesBetweenReaders) {
  int version = 0;
  for (int round = 0; round < 200; ++round) {
    for (int reader = 0; reader < 4; ++reader)
      dispatch_async(concurrent, block([&version, round] { EXPECT_EQ(version, round); }));
    dispatch_barrier_async(concurrent, block([&] { ++version; }));
  }
  dispatch_barrier_sync(concurrent, block([&] { EXPECT_EQ(version, 200); }));
}

TEST_F(Dispatch, ItemsOfAConcurrentQueueOverlap) {
  dispatch_group_async(group, concurrent, block([this] { wait(); }));
  EXPECT_NE(dispatch_group_wait(group, dispatch_time(0, millisecond)), 0);
  dispatch_sync(concurrent, signalling());
  EXPECT_EQ(dispatch_group_wait(group, forever), 0);
}

TEST_F(Dispatch, CapturesDieBeforeTheGroupIsDone) {
  for (int number = 0; number < 500; ++number) {
    Strong<Block<void()>> work = block([held = make<Counted>()] {});
    dispatch_suspend(serial);
    dispatch_group_async(group, serial, work);
    work = nil;
    dispatch_resume(serial);
    dispatch_group_wait(group, forever);
    ASSERT_EQ(alive, 0);
  }
}

TEST_F(Dispatch, AQueueLivesUntilItsWorkIsDone) {
  Strong<Queue> queue = claimed(dispatch_queue_create_with_target("inner", nullptr, serial));
  const Weak<Queue> weak = queue;
  static char key;
  dispatch_queue_set_specific(queue, &key, this, nullptr);
  EXPECT_EQ(dispatch_queue_get_specific(queue, &key), this);
  dispatch_suspend(serial);
  dispatch_group_async(group, queue, block([&] {
                         dispatch_assert_queue(serial);
                         dispatch_assert_queue_not(concurrent);
                         EXPECT_EQ(dispatch_get_specific(&key), this);
                       }));
  queue = nil;
  EXPECT_TRUE(weak);
  dispatch_resume(serial);
  dispatch_group_wait(group, forever);
  EXPECT_FALSE(weak);
}

TEST_F(Dispatch, ObjectsMayDieInAnyState) {
  const auto dies = [](auto object) {
    const Weak weak = object;
    object = nil;
    return !weak;
  };
  EXPECT_TRUE(dies(claimed(dispatch_queue_create("inactive", &inactiveConcurrentQueue))));
  EXPECT_TRUE(dies(makeSource(SourceType::Timer)));
  dispatch_suspend(concurrent);
  dispatch_suspend(concurrent);
  EXPECT_TRUE(dies(std::move(concurrent)));
  Strong<Semaphore> lowered = claimed(dispatch_semaphore_create(2));
  dispatch_semaphore_wait(lowered, forever);
  EXPECT_TRUE(dies(std::move(lowered)));
}

TEST_F(Dispatch, WorkThatIsDueNeverIsNotKept) {
  dispatch_after(forever, serial, block([held = make<Counted>()] { FAIL(); }));
  EXPECT_EQ(alive, 0);
  dispatch_after(dispatch_walltime(nullptr, millisecond), serial, signalling());
  wait();
}

TEST_F(Dispatch, ApplyAndOncePublishTheirWork) {
  static dispatch_once_t once;
  static int calls = 0;
  std::vector<int> seen(1'000);
  dispatch_apply(seen.size(), nil, block([&](std::size_t index) {
                   dispatch_once(&once, block([] { ++calls; }));
                   seen[index] += calls;
                   autorelease(new Counted);
                 }));
  EXPECT_EQ(seen, std::vector<int>(1'000, 1));
}

TEST_F(Dispatch, GlobalQueuesAreImmortal) {
  Queue* queue = dispatch_get_global_queue(0, 0);
  EXPECT_EQ(queue, dispatch_get_global_queue(QOS_CLASS_DEFAULT, 0));
  EXPECT_EQ(debug::retainCount(queue), debug::uncounted);
  for (const std::intptr_t priority : {2, -2, INT16_MIN, int{QOS_CLASS_USER_INTERACTIVE}})
    EXPECT_NE(dispatch_get_global_queue(priority, 0), nil) << priority;
  EXPECT_EQ(dispatch_get_global_queue(12'345, 0), nil);
  EXPECT_EQ(dispatch_semaphore_create(-1), nil);
}

TEST_F(Dispatch, AGroupWakesTheMainRunLoop) {
  int result = 0;
  dispatch_group_enter(group);
  dispatch_group_notify(group, dispatch_get_main_queue(), block([&] {
                          EXPECT_EQ(result, 1);
                          RunLoop::current()->stop();
                        }));
  dispatch_after(dispatch_time(0, millisecond), serial, block([&] {
                   result = 1;
                   dispatch_group_leave(group);
                 }));
  RunLoop::main()->run();
}

TEST_F(Dispatch, ASuspendedSourceMergesItsData) {
  const Strong<Source> source = makeSource(SourceType::DataAdd);
  std::string trace;
  dispatch_source_set_registration_handler(source, block([&] { trace += "registered "; }));
  dispatch_source_set_event_handler(source, block([&trace, source] {
                                      trace += std::to_string(dispatch_source_get_data(source));
                                      dispatch_source_cancel(source);
                                    }));
  dispatch_source_set_cancel_handler(source, signalling());
  dispatch_source_merge_data(source, 2);
  dispatch_source_merge_data(source, 3);
  dispatch_resume(source);
  wait();
  drain();
  EXPECT_EQ(trace, "registered 5");
  EXPECT_NE(dispatch_source_testcancel(source), 0);
  dispatch_source_set_event_handler(source, block([source] {}));
  EXPECT_EQ(debug::retainCount(source), 1U);
}

TEST_F(Dispatch, AWriteSourceFiresAndIsCancelledByItsDeath) {
  int ends[2];
  ASSERT_EQ(pipe(ends), 0);
  Strong<Source> source = makeSource(SourceType::Write, static_cast<std::uintptr_t>(ends[1]));
  dispatch_source_set_event_handler(source, block([&] { source = nil; }));
  dispatch_source_set_cancel_handler(source, signalling());
  dispatch_activate(Strong(source));
  wait();
  EXPECT_EQ(close(ends[0]) + close(ends[1]), 0);
}

TEST_F(Dispatch, MisuseStops) {
  EXPECT_DEATH(dispatch_resume(serial), "not suspended");
  EXPECT_DEATH(dispatch_group_leave(group), "more often");
  EXPECT_DEATH(dispatch_async(serial, nil), "nil block");
  EXPECT_DEATH(dispatch_sync(nil, signalling()), "nil queue");
}

} // namespace
} // namespace arc::test
