// Object, and counting on plain pointers.
#include "Support.h"

#include <thread>

namespace arc::test {
namespace {

using Counting = Fixture;
using debug::retainCount;

static_assert(sizeof(Object) == 16 && sizeof(Strong<Probe>) == 8 && sizeof(Weak<Probe>) == 8);

struct Eternal : Object {
  constexpr Eternal() : Object(Immortal()) {}
};

struct Scoped : Object {
  Scoped() : Object(OnStack()) {}
};

TEST_F(Counting, LastReleaseDestroys) {
  auto* probe = new Probe("a");
  EXPECT_EQ(retainCount(probe), 1U);
  EXPECT_EQ(retain(probe), probe);
  EXPECT_EQ(retainCount(probe), 2U);
  release(probe);
  EXPECT_EQ(deaths, "");
  release(probe);
  EXPECT_EQ(deaths, "a");
}

TEST_F(Counting, CopiesHaveTheirOwnCount) {
  const Strong original = make<Object>();
  const Strong second = original; // NOLINT(performance-unnecessary-copy-initialization)
  const Strong copy = make<Object>(*second);
  EXPECT_EQ(retainCount(copy), 1U);
  *copy = *original;
  EXPECT_EQ(retainCount(copy), 1U);
  EXPECT_EQ(retainCount(original), 2U);
}

TEST_F(Counting, VirtualBasesShareOneCount) {
  const Strong screen = make<Screen>();
  const Strong<const Listener> listener = screen;
  const Strong<Named> named = screen;
  EXPECT_EQ(retainCount(listener), 3U);
  EXPECT_EQ(objectOf(listener.get()), objectOf(named.get()));
}

TEST_F(Counting, NilAndTaggedValuesPassThroughEverything) {
  for (id value : {id(), taggedValue()}) {
    EXPECT_EQ(retain(value), value);
    release(value);
    EXPECT_EQ(autorelease(value), value);
    EXPECT_EQ(retainAutoreleasedReturnValue(mark() >> autoreleaseReturnValue(value)), value);
    const Strong<const Object> strong = value;
    const Weak<const Object> weak = strong;
    EXPECT_EQ(loadWeakRetained(weak), value);
    EXPECT_EQ(debug::isTagged(value), value != nil);
    EXPECT_EQ(retainCount(value), value ? debug::uncounted : 0);
  }
}

TEST_F(Counting, StoreStrongRetainsThenStoresThenReleases) {
  auto* slot = new Probe("a");
  slot->next = make<Probe>("b");
  slot->onDeath = [&] { EXPECT_EQ(slot->name, "b"); };
  storeStrong(slot, slot);
  EXPECT_EQ(deaths, "");
  EXPECT_EQ(&storeStrong(slot, slot->next), &slot);
  EXPECT_EQ(deaths, "a");
  storeStrong(slot, nil);
  EXPECT_EQ(deaths, "ab");
}

TEST_F(Counting, StoreStrongTakesSlotsOfDerivedClasses) {
  Counted* slot = nullptr;
  Strong probe = make<Probe>();
  const Weak weak = probe;
  storeStrong(slot, weak);
  EXPECT_EQ(retainCount(slot), 2U);
  storeStrong(slot, std::move(probe));
  EXPECT_EQ(retainCount(slot), 1U);
  storeStrong(slot, 0); // NOLINT(modernize-use-nullptr)
  EXPECT_FALSE(weak);
}

TEST_F(Counting, ImmortalObjectsIgnoreCounting) {
  static Eternal eternal;
  const Weak weak = retain(&eternal);
  for (int i = 0; i < 3; ++i)
    release(&eternal);
  EXPECT_EQ(retainCount(&eternal), debug::uncounted);
  EXPECT_EQ(weak, &eternal);
}

TEST_F(Counting, AFullCountMakesTheObjectImmortal) {
  static Object strongly;
  static Object weakly;
  static Object remotely;
  const auto expectPinned = [](Object* object, const std::function<void()>& addReference) {
    setCount(object, fullCount - 1);
    addReference();
    EXPECT_EQ(retainCount(object), std::size_t{fullCount});
    addReference();
    release(object);
    EXPECT_EQ(retainCount(object), debug::uncounted);
  };
  expectPinned(&strongly, [] { retain(&strongly); });
  expectPinned(&weakly, [] { retain(Weak(&weakly)); });
  expectPinned(&remotely, [] { std::thread([] { retain(&remotely); }).join(); });
}

TEST_F(Counting, StackObjectsAreCountedButNotFreed) {
  Weak<Scoped> weak;
  {
    Scoped scoped;
    weak = Strong(&scoped);
    EXPECT_EQ(weak, &scoped);
    EXPECT_EQ(retainCount(&scoped), 1U);
  }
  EXPECT_FALSE(weak);
}

TEST_F(Counting, UnbalancedStackObjectsStop) {
  const auto withScoped = [](void (*use)(Scoped*)) {
    Scoped scoped;
    use(&scoped);
  };
  EXPECT_DEATH(withScoped([](Scoped* scoped) { release(scoped); }), "Scoped was released more");
  EXPECT_DEATH(withScoped([](Scoped* scoped) { retain(scoped); }), "outlives its scope");
}

} // namespace
} // namespace arc::test
