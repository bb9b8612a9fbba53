// Autorelease pools.
#include "Support.h"

#include <thread>

namespace arc::test {
namespace {

using Pool = Fixture;
using debug::pendingReleases;

void autoreleaseMany(int count) {
  for (int i = 0; i < count; ++i)
    autorelease(new Counted);
}

TEST_F(Pool, NestsAndReleasesNewestFirst) {
  void* outer = autoreleasePoolPush();
  autorelease(new Probe("a"));
  autorelease(new Probe("b"));
  void* inner = autoreleasePoolPush();
  autorelease(new Probe("c"));
  EXPECT_EQ(pendingReleases(), 3U);
  autoreleasePoolPop(inner);
  EXPECT_EQ(deaths, "c");
  autoreleasePoolPop(outer);
  EXPECT_EQ(deaths, "cba");
}

TEST_F(Pool, PoppingAnOuterPoolPopsTheInnerOnes) {
  void* outer = autoreleasePoolPush();
  void* inner = nullptr;
  for (int i = 0; i < 1000; ++i) {
    inner = autoreleasePoolPush();
    autoreleaseMany(2);
  }
  autoreleasePoolPop(outer);
  EXPECT_EQ(alive, 0);
  EXPECT_DEATH(autoreleasePoolPop(inner), "already popped");
}

TEST_F(Pool, DrainsWhatDestructorsAdd) {
  void* pool = autoreleasePoolPush();
  for (int i = 0; i < 1100; ++i)
    autorelease(new Probe)->onDeath = [i] { autoreleaseMany(i % 100 == 0 ? 1100 : 1); };
  autoreleasePoolPop(pool);
  EXPECT_EQ(alive, 0);
}

TEST_F(Pool, AStaleTokenStopsEvenIfANewPoolHasItsPlace) {
  void* stale = autoreleasePoolPush();
  autoreleasePoolPop(stale);
  void* pool = autoreleasePoolPush();
  EXPECT_DEATH(autoreleasePoolPop(stale), "already popped");
  autoreleasePoolPop(pool);
}

TEST_F(Pool, AForeignTokenStops) {
  void* foreign = nullptr;
  std::thread([&] { foreign = autoreleasePoolPush(); }).join();
  void* pool = autoreleasePoolPush();
  id object = autorelease(new Counted);
  EXPECT_DEATH(autoreleasePoolPop(foreign), "another thread");
  EXPECT_DEATH(autoreleasePoolPop(object), "autoreleasePoolPop");
  EXPECT_DEATH(autoreleasePoolPop(nullptr), "autoreleasePoolPop");
  autoreleasePoolPop(pool);
}

TEST_F(Pool, PrintsPagesBoundariesAndClasses) {
  void* pool = autoreleasePoolPush();
  autoreleaseMany(600);
  autorelease(new Probe);
  testing::internal::CaptureStderr();
  debug::printPools();
  const std::string text = testing::internal::GetCapturedStderr();
  autoreleasePoolPop(pool);
  EXPECT_EQ(text.find("arc: open pools: 1, pending releases: 601\npage 1\n  pool\n"), 0U);
  EXPECT_NE(text.find("arc::test::Probe\n", text.find("page 2")), std::string::npos);
}

} // namespace
} // namespace arc::test
