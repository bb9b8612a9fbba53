// Strong<T>.
#include "Support.h"

#include <type_traits>
#include <vector>

namespace arc::test {
namespace {

using StrongSlot = Fixture;
using debug::retainCount;

static_assert(std::is_nothrow_move_constructible_v<Strong<Probe>> &&
              std::is_nothrow_assignable_v<Strong<Counted>&, Probe*>);
static_assert(std::is_convertible_v<Weak<Probe>, Strong<const Counted>>);
static_assert(!std::is_constructible_v<Strong<Probe>, Counted*> &&
              !std::is_constructible_v<Strong<Probe>, Strong<const Probe>> &&
              !std::is_constructible_v<Strong<Probe>, Weak<Counted>> &&
              !std::is_constructible_v<Strong<Probe>, void*>);

/// Stands for a block: a slot that takes one gets `heapCopy` in its place.
struct Movable : Counted {
  Strong<Movable> heapCopy;
};
Movable* retainBlock(Movable* movable) { return movable ? retain(movable->heapCopy) : nil; }

TEST_F(StrongSlot, EverySpellingOfNil) {
  // NOLINTBEGIN(modernize-use-nullptr)
  const Strong<Probe> slots[] = {{}, nil, 0, NULL};
  for (const Strong<Probe>& slot : slots)
    EXPECT_FALSE(slot);
  Strong<Probe> slot;
  (slot = make<Probe>("a")) = 0;
  (slot = make<Probe>("b")) = NULL;
  (slot = make<Probe>("c")) = {};
  storeStrong(slot = make<Probe>("d"), 0);
  // NOLINTEND(modernize-use-nullptr)
  EXPECT_EQ(deaths, "abcd");
}

TEST_F(StrongSlot, CopiesRetainAndMovesLeaveNil) {
  Strong first = make<Probe>();
  Strong second = first;
  EXPECT_EQ(retainCount(first), 2U);
  const Strong<Counted> base = std::move(first);
  Strong<Probe> third;
  third = std::move(second);
  EXPECT_FALSE(first || second); // NOLINT(bugprone-use-after-move)
  EXPECT_EQ(retainCount(base), 2U);
}

TEST_F(StrongSlot, AssigningToItselfChangesNothing) {
  Strong slot = make<Probe>();
  Strong<Probe>& same = slot;
  slot = same;
  slot = std::move(same);
  storeStrong(slot, std::move(slot));
  EXPECT_EQ(retainCount(slot), 1U); // NOLINT(bugprone-use-after-move)
}

TEST_F(StrongSlot, TakesAValueThatOnlyItsOldObjectHolds) {
  Strong slot = make<Probe>("a");
  slot->next = make<Probe>("b");
  slot->next->next = make<Probe>("c");
  slot->onDeath = [&] { EXPECT_EQ(slot->name, "b"); };
  slot = slot->next;
  slot = std::move(slot->next);
  EXPECT_EQ(deaths, "ab");
  EXPECT_EQ((*slot).name, "c");
}

TEST_F(StrongSlot, RetainCopiesFromAnLvalueAndTakesFromAnRvalue) {
  Strong slot = make<Probe>();
  const Strong copied = adopt(retain(slot));
  const Strong loaded = adopt(loadWeakRetained(slot));
  const Strong taken = adopt(adopt(retain(std::move(slot))));
  EXPECT_FALSE(slot); // NOLINT(bugprone-use-after-move)
  EXPECT_EQ(retainCount(taken), 3U);
}

TEST_F(StrongSlot, SwapsAndRelocatesWithoutCounting) {
  std::vector<Strong<Probe>> slots;
  for (const char* name : {"a", "b", "c"})
    slots.push_back(make<Probe>(name));
  swap(slots[0], slots[2]);
  EXPECT_EQ(retainCount(slots[0]), 1U);
  while (!slots.empty())
    slots.pop_back();
  EXPECT_EQ(deaths, "abc");
}

TEST_F(StrongSlot, PlainPointersGoThroughRetainBlock) {
  const Strong original = make<Movable>();
  original->heapCopy = make<Movable>();
  const Strong<Object> strong = original.get();
  const Weak<Object> weak = original.get();
  Movable* plain = nil;
  storeStrong(plain, original.get());
  EXPECT_EQ(strong, original->heapCopy);
  EXPECT_EQ(weak, original->heapCopy);
  EXPECT_EQ(adopt(plain), original->heapCopy);
  EXPECT_EQ(retainCount(original->heapCopy), 2U);
}

} // namespace
} // namespace arc::test
