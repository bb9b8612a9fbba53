// Returning objects through autoreleaseReturnValue.
#include "Support.h"

namespace arc::test {
namespace {

using debug::pendingReleases;
using debug::retainCount;

class HandOff : public Fixture {
protected:
  void TearDown() override {
    autoreleasePoolPop(pool_);
    Fixture::TearDown();
  }

private:
  void* pool_ = autoreleasePoolPush();
};

Probe* handOff() { return autoreleaseReturnValue(new Probe); }

template <class Call> auto claim(Call call) {
  return adopt(retainAutoreleasedReturnValue(mark() >> call()));
}

TEST_F(HandOff, AClaimedResultNeverStaysInThePool) {
  EXPECT_EQ(retainCount(claim(handOff)), 1U);
  EXPECT_EQ(retainCount(adopt(retainAutoreleasedReturnValue(handOff()))), 1U);
  EXPECT_EQ(alive, 0);
}

TEST_F(HandOff, AnEarlierCallsResultIsNotClaimed) {
  Probe* unclaimed = handOff();
  EXPECT_EQ(retainCount(claim([&] { return unclaimed; })), 2U);
  EXPECT_EQ(pendingReleases(), 1U);
}

TEST_F(HandOff, AnOrdinaryAutoreleaseIsNotClaimed) {
  EXPECT_EQ(retainCount(claim([] { return autorelease(new Probe); })), 2U);
}

TEST_F(HandOff, AnotherObjectsHandOffIsNotClaimed) {
  const Strong held = make<Probe>();
  EXPECT_EQ(retainCount(claim([&] { return handOff(), held.get(); })), 2U);
  EXPECT_EQ(pendingReleases(), 1U);
}

TEST_F(HandOff, TheCallerMaySeeAnotherBase) {
  const auto listener = []() -> Listener* { return autoreleaseReturnValue(new Screen); };
  EXPECT_EQ(retainCount(claim(listener)), 1U);
}

TEST_F(HandOff, AStrongResultGivesItsReference) {
  EXPECT_EQ(retainCount(claim([] { return make<Probe>(); })), 1U);
}

TEST_F(HandOff, WorksAtEveryPositionInAPage) {
  const auto callsAgainAfterHandOff = [] {
    Probe* result = handOff();
    claim(handOff);
    return result;
  };
  for (std::size_t filled = 0; filled < 1100; ++filled) {
    ASSERT_EQ(retainCount(claim(callsAgainAfterHandOff)), 1U);
    ASSERT_EQ(pendingReleases(), filled);
    handOff();
  }
}

} // namespace
} // namespace arc::test
