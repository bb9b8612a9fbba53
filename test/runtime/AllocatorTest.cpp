// The allocator itself: blocks do not overlap, memory goes back, and failure is reported.
#include "BackOff.h"
#include "Support.h"

#include <pthread.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <new>
#include <random>
#include <thread>
#include <vector>

namespace arc::test {
namespace {

using Allocator = Fixture;

long residentMegabytes() { return residentBytes() >> 20; }

struct Medium : Counted {
  char bytes[112] = {};
};

TEST_F(Allocator, RandomBlocksKeepTheirContents) {
  std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
  std::vector<std::pair<char*, std::size_t>> blocks;
  const auto freeOne = [&] {
    std::swap(blocks[random() % blocks.size()], blocks.back());
    const auto [block, size] = blocks.back();
    blocks.pop_back();
    ASSERT_EQ(std::count(block, block + size, block[0]), static_cast<long>(size));
    Object::operator delete(block, size);
  };
  for (int step = 0; step < 400'000; ++step) {
    const bool growing = step / 100'000 % 2 == 0;
    if (!blocks.empty() && random() % 4 < (growing ? 1U : 3U)) {
      freeOne();
      continue;
    }
    const std::size_t size = 16 + random() % 600;
    blocks.emplace_back(static_cast<char*>(Object::operator new(size)), size);
    std::memset(blocks.back().first, step, size);
  }
  while (!blocks.empty())
    freeOne();
}

TEST_F(Allocator, MemoryGoesBackThoughWeakSlotsRemain) {
  std::vector<Strong<Medium>> objects(1'000'000);
  std::vector<Weak<Medium>> slots(objects.size());
  const long before = residentMegabytes();
  std::generate(objects.begin(), objects.end(), make<Medium>);
  std::copy(objects.begin(), objects.end(), slots.begin());
  const long grown = residentMegabytes() - before;
  std::shuffle(objects.begin(), objects.end(), std::mt19937(1)); // NOLINT(*-generator-seed)
  std::fill(objects.begin(), objects.end(), nil);
  EXPECT_GT(grown, 100);
  EXPECT_LT(residentMegabytes() - before, grown / 5);
}

TEST_F(Allocator, MemoryGoesBackThoughTheThreadHadEarnedALargeBin) {
  std::vector<Strong<Medium>> objects;
  for (int round = 0; round < 10; ++round) {
    std::generate_n(std::back_inserter(objects), 1000, make<Medium>);
    objects.clear();
  }
  objects.resize(1'000'000);
  const long before = residentMegabytes();
  std::generate(objects.begin(), objects.end(), make<Medium>);
  std::shuffle(objects.begin(), objects.end(), std::mt19937(1)); // NOLINT(*-generator-seed)
  std::fill(objects.begin(), objects.end(), nil);
  EXPECT_LT(residentMegabytes() - before, 24);
}

template <class T> void expectOldWeakSlotsToStayNil() {
  std::vector<Weak<T>> slots;
  for (int round = 0; round < 3; ++round) {
    std::vector<Strong<T>> objects(300'000);
    std::generate(objects.begin(), objects.end(), make<T>);
    slots.insert(slots.end(), objects.begin(), objects.end());
    EXPECT_EQ(std::count(slots.begin(), slots.end(), nil), round * 300'000);
  }
}

TEST_F(Allocator, OldWeakSlotsStayNilWhenReturnedPlacesAreUsedAgain) {
  expectOldWeakSlotsToStayNil<Counted>();
}

TEST_F(Allocator, OldWeakSlotsStayNilWhenReturnedCellsAreUsedAgain) {
  expectOldWeakSlotsToStayNil<Medium>();
}

TEST_F(Allocator, WeakCellsMakeDoWithTheAddressesThatAreLeft) {
  const auto storeWeakly = [] {
    const rlimit limit{1 << 30, 1 << 30};
    setrlimit(RLIMIT_AS, &limit);
    const Strong object = make<Medium>();
    void* volatile last = nullptr;
    while (void* block = std::malloc(16 << 20))
      last = block;
    std::free(last);
    std::_Exit(Weak(object) ? 0 : 1);
  };
  EXPECT_EXIT(storeWeakly(), testing::ExitedWithCode(0), "");
}

TEST_F(Allocator, ShortThreadsLeaveNothingBehind) {
  const long before = residentMegabytes();
  for (int i = 0; i < 2000; ++i)
    std::thread([] {
      for (int count = 0; count < 100; ++count)
        initWeak(autorelease(new Medium));
    }).join();
  EXPECT_LT(residentMegabytes() - before, 4);
}

/// Takes more blocks and weak cells than a thread keeps, and gives them back.
void churn() {
  std::vector<Strong<Object>> objects(20'000);
  for (std::size_t index = 0; index < objects.size(); ++index)
    initWeak(objects[index] = index % 2 ? make<Object>() : Strong<Object>(make<Medium>()));
}

bool churnsAroundForks = false;
void churnAroundFork() {
  if (churnsAroundForks)
    churn();
}
// Before the program has made any object.
[[gnu::constructor(1000)]] void addForkHandlers() {
  pthread_atfork(churnAroundFork, churnAroundFork, churnAroundFork);
}

TEST_F(Allocator, TheProgramsForkHandlersCanAllocate) {
  const auto forkOnce = [] {
    alarm(20);
    churnsAroundForks = true;
    int status = 0;
    if (fork() != 0)
      wait(&status);
    _exit(status == 0 ? 0 : 1);
  };
  EXPECT_EXIT(forkOnce(), testing::ExitedWithCode(0), "");
}

TEST_F(Allocator, AThreadIsNotCancelledWhileItWaitsForAnother) {
  bool hasWaited = false;
  std::thread([&] {
    pthread_cancel(pthread_self());
    detail::backOff(UINT_MAX);
    hasWaited = true;
    pthread_testcancel();
  }).join();
  EXPECT_TRUE(hasWaited);
}

TEST_F(Allocator, AChildCanAllocateThoughAnotherThreadWasAtTheFork) {
  std::atomic<bool> done = false;
  const std::jthread busy([&] {
    while (!done)
      churn();
  });
  int status = 0;
  for (int round = 0; round < 50 && status == 0; ++round) {
    const pid_t child = fork();
    if (child == 0) {
      alarm(20);
      churn();
      _exit(0);
    }
    waitpid(child, &status, 0);
  }
  done = true;
  EXPECT_EQ(status, 0);
}

TEST_F(Allocator, RunningOutThrowsOrGivesNull) {
  struct Link : Object {
    Strong<Link> next;
    char bytes[400];
  };
  const auto exhaust = [] {
    const rlimit limit{64 << 20, 64 << 20};
    setrlimit(RLIMIT_AS, &limit);
    Strong<Link> head;
    while (Link* link = new (std::nothrow) Link)
      link->next = std::exchange(head, adopt(link));
    try {
      release(new Link);
    } catch (const std::bad_alloc&) {
      head = nil;
      std::_Exit(make<Link>() ? 0 : 1);
    }
  };
  EXPECT_EXIT(exhaust(), testing::ExitedWithCode(0), "");
}

} // namespace
} // namespace arc::test
