// How objects die: nesting, the queue, and references from constructors and destructors.
#include "Support.h"

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <vector>

namespace arc::test {
namespace {

using Destruction = Fixture;

Strong<Object> escaped;

struct Phoenix : Probe {
  ~Phoenix() override { escaped = this; }
};

struct Thrower : Counted {
  Thrower(const std::function<void(Thrower*)>& share, Thrower* /*unused*/ = nullptr) {
    share(this);
    throw std::runtime_error("failed");
  }
};

/// Puts `length` new probes before `tail`.
Strong<Probe> chain(int length, Strong<Probe> tail) {
  for (int i = 0; i < length; ++i) {
    Strong link = make<Probe>();
    link->next = std::move(tail);
    tail = std::move(link);
  }
  return tail;
}

TEST_F(Destruction, AMillionLinksDieWithinTheFirstRelease) {
  struct Link : Counted {
    explicit Link(Strong<Link> next) : next(std::move(next)) {}
    Strong<Link> next;
  };
  Strong<Link> head;
  for (int i = 0; i < 1'000'000; ++i)
    head = make<Link>(std::move(head));
  head = nil;
  EXPECT_EQ(alive, 0);
}

TEST_F(Destruction, TwoHundredLevelsNestExactly) {
  Strong tail = make<Probe>();
  tail->onDeath = [] { EXPECT_EQ(alive, 201); };
  chain(200, std::move(tail));
}

TEST_F(Destruction, DeeperObjectsWaitInOrderAndReadAsNil) {
  std::vector<int> order;
  std::vector<Strong<Probe>> children;
  for (int i = 0; i < 300; ++i) {
    children.push_back(make<Probe>());
    children.back()->onDeath = [&order, i] { order.push_back(i); };
  }
  const Weak first = children.front();
  Strong deepest = make<Probe>();
  deepest->onDeath = [&] {
    std::fill(children.begin(), children.end(), nil);
    EXPECT_TRUE(order.empty());
    EXPECT_FALSE(first);
  };
  chain(255, std::move(deepest));
  EXPECT_EQ(order.size(), 300U);
  EXPECT_TRUE(std::is_sorted(order.begin(), order.end()));
}

TEST_F(Destruction, ADestructorMayPassThisAround) {
  auto* probe = new Probe("a");
  const Weak early = probe;
  probe->onDeath = [&] {
    const Strong held = probe;
    EXPECT_FALSE(early || Weak(held));
  };
  release(probe);
  EXPECT_EQ(deaths, "a");
}

TEST_F(Destruction, ResurrectionNamesTheClassEvenAfterNestedDestructions) {
  const auto resurrect = [] { make<Phoenix>()->next = make<Probe>(); };
  EXPECT_DEATH(resurrect(), "Phoenix outlives its destructor");
}

TEST_F(Destruction, ReleasingThisInADestructorStops) {
  const auto releaseTwice = [] {
    auto* probe = new Probe;
    probe->onDeath = [=] { release(probe); };
    release(probe);
  };
  EXPECT_DEATH(releaseTwice(), "released again");
}

TEST_F(Destruction, AThrowingConstructorLeavesWeakSlotsNil) {
  Weak<Thrower> weak;
  const auto share = [&](Thrower* self) { EXPECT_TRUE(weak = Strong(self)); };
  EXPECT_THROW(constructing<Thrower>() >> new Thrower(share), std::runtime_error);
  EXPECT_FALSE(weak);
  EXPECT_EQ(detail::constructingSignature, nullptr);
}

TEST_F(Destruction, AThrowingConstructorThatLeakedThisNamesTheClass) {
  const auto leak = [](Thrower* self) { escaped = self; };
  const auto argument = [](Probe*) -> Thrower* { return nullptr; };
  EXPECT_DEATH(constructing<Thrower>() >>
                   new Thrower(leak, argument(constructing<Probe>() >> new Probe)),
               "Thrower outlives it: its constructor threw");
}

TEST_F(Destruction, AStopFlushesStandardOutputFirst) {
  const auto printThenStop = [] {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::fputs("unflushed ", stdout);
    make<Phoenix>();
  };
  EXPECT_DEATH(printThenStop(), "unflushed arc: ");
}

} // namespace
} // namespace arc::test
