// Races on weak slots, many threads, and the ends of threads and processes.
#include "Stress.h"

#include <arc/runtime/runloop.h>

#include <dlfcn.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <barrier>
#include <cstdio>

namespace arc::test {
namespace {

/// Leaves objects in no pool, in pools that are never popped, and in a hand-off.
void leavePoolsPending(long objects) {
  for (long count = 1; count < objects; ++count) {
    if (count % 100 == 10)
      static_cast<void>(autoreleasePoolPush());
    initWeak(autorelease(new Link));
  }
  autoreleaseReturnValue(new Link);
}

TEST_F(Stress, WeakReadsRaceWithTheLastRelease) {
  // New threads in each round, since one that has shared its objects soon stops biasing them.
  for (long round = 0; round < scaled(1000); ++round) {
    std::vector<Strong<Link>> owners(500);
    std::vector<Weak<Link>> slots(owners.size());
    std::barrier made(4);
    const long dropper = round % 2;
    onThreads(4, [&](long thread) {
      for (std::size_t i = 0; thread == 0 && i < owners.size(); ++i)
        slots[i] = owners[i] = makeSmallOrLarge(static_cast<long>(i));
      made.arrive_and_wait();
      for (std::size_t i = 0; i < owners.size(); ++i) {
        if (thread == dropper)
          owners[i] = nil;
        while (read(slots[i]))
          std::this_thread::yield();
        ASSERT_FALSE(slots[i]) << "a slot that has read nil came back";
      }
    });
    ASSERT_EQ(alive, 0);
  }
}

TEST_F(Stress, WeakStoresRaceWithEachOther) {
  std::array<Weak<Link>, 4> slots;
  const std::array kept = {makeSmallOrLarge(0), makeSmallOrLarge(1), make<Link>(), make<Link>()};
  Weak<Link> neverNil;
  onThreads(4, [&](long thread) {
    for (long step = 0, steps = scaled(500'000); step < steps; ++step) {
      const Strong link = makeSmallOrLarge(step);
      slots[step % 4] = link;
      slots[(step + thread) % 4] = slots[(step + 1) % 4];
      slots[step % 3] = read(slots[3]);
      neverNil = kept[thread];
      ASSERT_NE(std::find(kept.begin(), kept.end(), read(neverNil)), kept.end());
    }
  });
  EXPECT_EQ(std::count(slots.begin(), slots.end(), nil), 4);
}

TEST_F(Stress, ObjectsOutliveThousandsOfShortThreads) {
  constexpr long atOnce = 4;
  constexpr long each = 50;
  std::vector<Strong<Link>> chains(scaled(20'000));
  std::vector<Weak<Link>> slots(chains.size());
  for (std::size_t first = 0; first < chains.size(); first += atOnce)
    onThreads(atOnce, [&](long thread) {
      const std::size_t own = first + thread;
      slots[own] = chains[own] = makeChain(each);
      leavePoolsPending(each);
      // A thread that has ended made this one.
      EXPECT_TRUE(first == 0 || read(slots[own - atOnce]));
    });
  EXPECT_EQ(alive, static_cast<long>(chains.size()) * each);
  onThreads(atOnce, [&](long thread) {
    for (std::size_t i = thread; i < chains.size(); i += atOnce)
      chains[i] = nil;
  });
  EXPECT_TRUE(std::none_of(slots.begin(), slots.end(), read));
}

TEST_F(Stress, MoreThreadsAtOnceThanCanBeBiased) {
  const long count = scaled(1500);
  std::vector<Strong<Link>> links(count);
  std::barrier all(count);
  onThreads(count, [&](long thread) {
    links[thread] = make<Link>();
    all.arrive_and_wait();
    const Strong neighbour = links[(thread + 1) % count];
    const Weak slot = links[thread];
    all.arrive_and_wait();
    EXPECT_EQ(debug::retainCount(neighbour), 2U);
    // A read retains, so it waits until every count has been checked.
    all.arrive_and_wait();
    EXPECT_EQ(read(slot), links[thread]);
    all.arrive_and_wait();
    links[thread] = nil;
  });
}

TEST_F(Stress, AThreadReturnsWithPoolsPending) {
  std::thread(leavePoolsPending, scaled(1'000'000)).join();
  EXPECT_EQ(alive, 0);
}

TEST_F(Stress, ThousandsOfThreadsEndWithOnlyHandOffsPending) {
  // ASan keeps 64 bytes for each exit handler, even one that has been withdrawn.
  for (long round = 0; round < scaled(isSanitized() ? 100 : 5000); ++round)
    onThreads(4, [](long) {
      for (int count = 0; count < 1000; ++count)
        autoreleaseReturnValue(new Link);
    });
  EXPECT_EQ(alive, 0);
}

TEST_F(Stress, AThreadExitsWithPoolsPending) {
  std::thread([] {
    leavePoolsPending(scaled(1'000'000));
    pthread_exit(nullptr);
  }).join();
  EXPECT_EQ(alive, 0);
}

TEST_F(Stress, TheProcessExitsWithPoolsPendingWhileOtherThreadsCount) {
  const auto leave = [] {
    std::atexit([] { std::fprintf(stderr, "%ld left", alive.load()); });
    std::thread([] {
      for (;;)
        initWeak(make<Object>());
    }).detach();
    leavePoolsPending(scaled(1'000'000));
    std::exit(0);
  };
  EXPECT_EXIT(leave(), testing::ExitedWithCode(0), "^0 left");
  EXPECT_EXIT(std::thread(leave).join(), testing::ExitedWithCode(0), "^0 left");
}

TEST_F(Stress, ChildrenOfAForkUseWhatOtherThreadsAreCounting) {
  for (long round = 0; round < scaled(500); ++round) {
    Strong<Link> shared;
    Weak<Link> slot;
    std::atomic<bool> done = false;
    std::atomic<bool> started = false;
    // It does not allocate, as a sanitizer's own heap may stay locked in the child.
    std::thread busy([&] {
      slot = shared = makeSmallOrLarge(round);
      for (started = true; !done;)
        read(slot);
    });
    waitFor([&] { return started.load(); });
    void* pool = autoreleasePoolPush();
    autorelease(retain(makeChain(300)));
    const pid_t child = fork();
    if (child == 0) {
      alarm(60);
      autoreleasePoolPop(pool);
      const bool isRight = alive == 1 && read(slot) == shared && read(makeChain(300));
      shared = nil;
      _exit(isRight ? 0 : 1);
    }
    done = true;
    busy.join();
    autoreleasePoolPop(pool);
    int status = -1;
    waitpid(child, &status, 0);
    ASSERT_EQ(status, 0);
  }
}

TEST_F(Stress, AProcessCanForkOnceAModuleHasLoadedTheSharedRuntime) {
  const auto forkOnce = [] {
    alarm(20);
    static_cast<void>(RunLoop::main());
    int status = dlopen(STRESS_MODULE, RTLD_NOW) ? 0 : 1;
    if (status == 0 && fork() != 0)
      wait(&status);
    _exit(status == 0 ? 0 : 1);
  };
  EXPECT_EXIT(forkOnce(), testing::ExitedWithCode(0), "");
}

TEST_F(Stress, AModuleIsOpenedAndClosedWithItsPoolEntriesPending) {
  using MoveToPool = void (*)(Strong<Object>&, Weak<Object>&);
  for (long round = 0; round < scaled(3000); ++round) {
    void* module = dlopen(STRESS_MODULE, RTLD_NOW);
    ASSERT_TRUE(module) << dlerror();
    Strong<Object> object = make<Link>();
    Weak<Object> slot;
    void* pool = autoreleasePoolPush();
    reinterpret_cast<MoveToPool>(dlsym(module, "moveToPool"))(object, slot);
    dlclose(module);
    ASSERT_FALSE(dlopen(STRESS_MODULE, RTLD_NOW | RTLD_NOLOAD));
    ASSERT_TRUE(slot && !object);
    autoreleasePoolPop(pool);
    ASSERT_FALSE(slot);
  }
}

} // namespace
} // namespace arc::test
