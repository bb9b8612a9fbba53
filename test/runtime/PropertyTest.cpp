// Atomic and copying slots, and std::atomic of a strong slot.
#include "Support.h"

#include <arc/runtime/block.h>

#include <stdexcept>
#include <thread>
#include <vector>

namespace arc::test {
namespace {

using Property = Fixture;

static_assert(sizeof(Atomic<Probe>) == sizeof(void*) && sizeof(Copied<Probe>) == sizeof(void*) &&
              sizeof(std::atomic<Strong<Probe>>) == sizeof(void*));
static_assert(std::is_nothrow_move_constructible_v<AtomicCopied<Probe>> &&
              std::is_nothrow_move_constructible_v<Copied<Probe>>);
static_assert(std::is_same_v<Plain<const AtomicCopied<Probe>>, Probe* const>);

struct Text : Probe {
  using Probe::Probe;
  Probe* copy() const {
    if (name == "unique")
      throw std::runtime_error("cannot be copied");
    return new Text(name + "'");
  }
};

/// Its copy() gives a virtual base.
struct Shape : virtual Object {
  Object* copy() const { return new Shape(*this); }
};

template <class Slot> class AnyProperty : public Fixture {};
using Slots = testing::Types<Atomic<Text>, Copied<Text>, AtomicCopied<Text>>;
TYPED_TEST_SUITE(AnyProperty, Slots, testing::internal::DefaultNameGenerator);

TYPED_TEST(AnyProperty, TakesEveryKindOfValue) {
  const std::string name = std::is_same_v<TypeParam, Atomic<Text>> ? "t" : "t'";
  const Strong<Text> text = make<Text>("t");
  const Atomic<Text> atomic = text;
  const auto check = [&](const auto& source) {
    TypeParam slot;
    EXPECT_TRUE(slot == nil && !slot);
    EXPECT_EQ((slot = source)->name, name);
    EXPECT_EQ(TypeParam(source)->name, name);
    EXPECT_EQ(storeStrong(slot = nil, source)->name, name);
    EXPECT_EQ(slot == text, name == "t");
  };
  check(text);
  check(text.get());
  check(Weak<Text>(text));
  check(atomic);
  EXPECT_EQ(alive, 1);
}

TYPED_TEST(AnyProperty, MovesWithoutCopying) {
  TypeParam from = make<Text>("t");
  const Weak<Text> held = Strong<Text>(from);
  TypeParam to = std::move(from);
  EXPECT_EQ(from, nil); // NOLINT(bugprone-use-after-move)
  TypeParam& same = to;
  to = std::move(same);
  EXPECT_EQ(to, held);
  EXPECT_EQ(adopt(retain(to)), held);
  EXPECT_EQ(adopt(retain(std::move(to))), held);
  EXPECT_FALSE(held);
}

TEST_F(Property, AFailedCopyLeavesTheOldValue) {
  AtomicCopied<Text> slot = make<Text>("old");
  EXPECT_THROW(slot = make<Text>("unique"), std::runtime_error);
  EXPECT_EQ(slot->name, "old'");
}

TEST_F(Property, CopiesThroughAVirtualBaseAndATag) {
  const Strong<Shape> shape = make<Shape>();
  const Copied<Shape> copy = shape;
  EXPECT_TRUE(copy != nil && copy != shape);
  EXPECT_EQ(AtomicCopied<Number>(box(3))->intValue(), 3);
}

TEST_F(Property, TakesABlockOffTheStack) {
  Atomic<Block<int()>> slot;
  slot =
      stackBlock([held = make<Probe>("abc")] { return static_cast<int>(held->name.size()); }).get();
  EXPECT_STREQ(debug::storage(slot.load()), "heap");
  EXPECT_EQ(slot(), 3);
}

TEST_F(Property, NoDestructorRunsUnderTheLock) {
  Atomic<Probe> slot = make<Probe>("old");
  slot->onDeath = [&] {
    EXPECT_EQ(slot->name, "new");
    std::thread([&] { slot = nil; }).join();
  };
  slot = make<Probe>("new");
  EXPECT_EQ(deaths, "oldnew");
}

template <class Work> void onFourThreads(Work work) {
  std::thread threads[] = {std::thread(work), std::thread(work), std::thread(work),
                           std::thread(work)};
  for (std::thread& thread : threads)
    thread.join();
}

struct Total : Counted {
  explicit Total(int value) : value(value) {}
  ~Total() override { value = -1; }
  volatile int value;
};

TEST_F(Property, ThreadsReadWhatOthersReplace) {
  Atomic<Object> slot;
  onFourThreads([&] {
    for (int round = 0; round < 10'000; ++round) {
      slot = make<Total>(1);
      if (const Strong<Object> read = slot; auto* total = dynamicCast<Total*>(read)) {
        ASSERT_EQ(total->value, 1);
      }
      slot = round % 2 ? box(round) : nil;
    }
  });
}

TEST_F(Property, CompareExchangeLosesNoUpdate) {
  std::atomic<Strong<Total>> slot = make<Total>(0);
  onFourThreads([&] {
    for (int round = 0; round < 5'000; ++round)
      for (Strong<Total> seen = slot;
           !slot.compare_exchange_weak(seen, make<Total>(seen->value + 1));) {
      }
  });
  EXPECT_EQ(slot.load()->value, 20'000);
}

TEST_F(Property, ThreadsTakeTurnsByWaiting) {
  std::atomic<Strong<Number>> turn = box(0);
  const auto play = [&](int mine) {
    for (int round = 0; round < 200; ++round) {
      turn.wait(box(1 - mine));
      ASSERT_EQ(turn.exchange(box(1 - mine)), box(mine));
      turn.notify_one();
    }
  };
  std::thread other(play, 1);
  play(0);
  other.join();
}

} // namespace
} // namespace arc::test
