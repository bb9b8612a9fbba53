// The ends of threads and of the process, and fork.
#include "Support.h"

#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

namespace arc::test {
namespace {

using Process = Fixture;

struct Loud : Object {
  explicit Loud(const char* name) : name(name) {}
  ~Loud() override { std::fputs(name, stderr); }
  const char* name;
};

/// Autoreleases a `Made` when it dies.
template <class Made> struct Parent : Object {
  explicit Parent(const char* child) : child(child) {}
  ~Parent() override { autorelease(new Made(child)); }
  const char* child;
};

TEST_F(Process, AThreadsEndDrainsItsOpenPools) {
  std::thread([] {
    autorelease(new Probe("a"));
    static_cast<void>(autoreleasePoolPush());
    autoreleaseReturnValue(new Probe("b"));
  }).join();
  EXPECT_EQ(deaths, "ba");
}

TEST_F(Process, ThreadLocalsAndKeysMayAutoreleaseAfterTheDrain) {
  pthread_key_t key{};
  pthread_key_create(&key, [](void* object) { release(static_cast<id>(object)); });
  std::thread([&] {
    thread_local const Strong early = make<Parent<Probe>>("b");
    pthread_setspecific(key, static_cast<id>(new Parent<Probe>("c")));
    autorelease(new Probe("a"));
  }).join();
  pthread_key_delete(key);
  EXPECT_TRUE(deaths == "abc" || deaths == "acb") << deaths;
}

TEST_F(Process, ExitDrainsBeforeStaticsDieAndAgainAfterThem) {
  const auto leave = [] {
    static const Strong early = make<Parent<Loud>>("c");
    autorelease(new Loud("a"));
    static const Strong late = make<Loud>("b");
    std::exit(0);
  };
  EXPECT_EXIT(leave(), testing::ExitedWithCode(0), "^abc$");
}

void claimAHandOff() {
  release(retainAutoreleasedReturnValue(mark() >> autoreleaseReturnValue(new Object)));
}

TEST_F(Process, AThreadsEndDrainsALoneHandOff) {
  std::thread([] { autoreleaseReturnValue(new Probe("a")); }).join();
  EXPECT_EQ(deaths, "a");
}

TEST_F(Process, ExitDrainsALoneHandOffBeforeStaticsDie) {
  const auto leave = [] {
    autoreleaseReturnValue(new Loud("a"));
    static const Strong late = make<Loud>("b");
    std::exit(0);
  };
  EXPECT_EXIT(leave(), testing::ExitedWithCode(0), "^ab$");
}

// The optimiser removes such hand-offs.
TEST_F(Process, AClaimedHandOffDoesNotMoveTheDrains) {
  const auto leave = [](bool handsOff) {
    if (handsOff)
      claimAHandOff();
    static const Strong last = make<Loud>("e");
    static const Strong parent = make<Parent<Loud>>("d");
    thread_local const Strong older = make<Loud>("c");
    autorelease(new Loud("b"));
    thread_local const Strong newer = make<Loud>("a");
    std::exit(0);
  };
  EXPECT_EXIT(leave(false), testing::ExitedWithCode(0), "^abcde$");
  EXPECT_EXIT(leave(true), testing::ExitedWithCode(0), "^abcde$");
}

/// Leaves an object in the pool when it dies, by one way or the other.
template <Loud* (*Leave)(Loud*)> struct Leaver {
  ~Leaver() { Leave(new Loud(name)); }
  const char* name;
};

/// Runs `body` on a thread that ends, and then in a thread and a process that exit. Each does so
/// with and without a hand-off beforehand.
void expectAtEachEnding(void (*body)(), const char* order) {
  for (const bool handsOff : {false, true}) {
    const auto run = [&](bool exits) {
      if (handsOff)
        claimAHandOff();
      body();
      static const Strong last = make<Loud>(".");
      if (exits)
        std::exit(0);
    };
    const std::string pattern = std::string("^") + order + "\\.$";
    EXPECT_EXIT((std::thread(run, false).join(), std::exit(0)), testing::ExitedWithCode(0),
                pattern);
    EXPECT_EXIT(std::thread(run, true).join(), testing::ExitedWithCode(0), pattern);
    EXPECT_EXIT(run(true), testing::ExitedWithCode(0), pattern);
  }
}

TEST_F(Process, AThreadLocalsDestructorMayBeTheFirstToAutorelease) {
  expectAtEachEnding(
      [] {
        thread_local const Strong oldest = make<Loud>("b");
        thread_local const Leaver<autorelease> leaver{"a"};
      },
      "ab");
}

TEST_F(Process, UnclaimedHandOffsGoAfterEveryThreadLocal) {
  expectAtEachEnding(
      [] {
        thread_local const Strong oldest = make<Loud>("a");
        thread_local const Leaver<autoreleaseReturnValue> leaver{"b"};
        autoreleaseReturnValue(new Loud("d"));
        autoreleaseReturnValue(new Loud("c"));
      },
      "abcd");
}

TEST_F(Process, AStaticsDestructorMayBeTheFirstToHandOff) {
  const auto leave = [](bool handsOff) {
    if (handsOff)
      claimAHandOff();
    static const Strong oldest = make<Loud>("b");
    static const Leaver<autoreleaseReturnValue> leaver{"a"};
    std::exit(0);
  };
  EXPECT_EXIT(leave(false), testing::ExitedWithCode(0), "^ab$");
  EXPECT_EXIT(leave(true), testing::ExitedWithCode(0), "^ab$");
}

TEST_F(Process, AKeyMayBeTheFirstToAutorelease) {
  pthread_key_t key{};
  pthread_key_create(&key, [](void* object) { release(static_cast<id>(object)); });
  std::thread([&] {
    claimAHandOff();
    pthread_setspecific(key, static_cast<id>(new Parent<Probe>("a")));
  }).join();
  pthread_key_delete(key);
  EXPECT_EQ(deaths, "a");
}

TEST_F(Process, ObjectsOutliveTheirThread) {
  Strong<Counted> object;
  Weak<Counted> weak;
  std::thread([&] { weak = object = make<Counted>(); }).join();
  EXPECT_EQ(weak, object);
  object = nil;
  EXPECT_FALSE(weak);
}

TEST_F(Process, AChildCanUseWhatAnotherThreadWasUsingAtTheFork) {
  for (int round = 0; round < 40; ++round) {
    Weak<Object> weak;
    std::atomic<bool> done = false;
    std::thread busy([&] {
      const Strong object = make<Object>();
      weak = object;
      while (!done)
        release(loadWeakRetained(weak));
    });
    // Reading here ends the bias, so rounds alternate between a held lock and a biased store.
    while (round % 2 && !weak)
      std::this_thread::yield();
    usleep(200);
    const pid_t child = fork();
    if (child == 0) {
      alarm(20);
      release(loadWeakRetained(weak));
      _exit(0);
    }
    done = true;
    busy.join();
    int status = -1;
    waitpid(child, &status, 0);
    ASSERT_EQ(status, 0);
  }
}

} // namespace
} // namespace arc::test
