// Weak slots of small objects, which lead straight to the object. Sanitizers turn that way off.
#include "Support.h"

#include <algorithm>
#include <vector>

namespace arc::test {
namespace {

using Shadowed = Fixture;

struct Label : Named, Listener {
  int heard() const override { return name; }
};

bool isShadowed(const Object* object) {
  return (*detail::ObjectAccess::word(object) & detail::shadowedFlag) != 0;
}

TEST_F(Shadowed, OnlySmallObjectsAre) {
  const Strong small = make<Counted>();
  const Strong large = make<Screen>();
  const Strong foreign = adopt(::new Counted);
  EXPECT_TRUE(Weak(small) && Weak(large) && Weak(foreign));
  EXPECT_TRUE(isShadowed(small));
  EXPECT_FALSE(isShadowed(large) || isShadowed(foreign));
  EXPECT_EQ(debug::retainCount(small), 1U);
}

TEST_F(Shadowed, PointsToEachBase) {
  Strong label = make<Label>();
  const Weak whole = label;
  const Weak<Listener> listener = label;
  const Weak<Object> root = label;
  EXPECT_TRUE(isShadowed(label));
  EXPECT_EQ(Strong(whole).get(), label.get());
  EXPECT_EQ(Strong(listener).get(), static_cast<Listener*>(label.get()));
  EXPECT_EQ(Strong(root).get(), objectOf(label.get()));
  label = nil;
  EXPECT_FALSE(whole || listener || root);
}

TEST_F(Shadowed, NeighboursDieApart) {
  std::vector<Strong<Object>> objects(10'000);
  std::generate(objects.begin(), objects.end(), make<Object>);
  const std::vector<Weak<Object>> slots(objects.begin(), objects.end());
  for (std::size_t i = 0; i < objects.size(); i += 3)
    objects[i] = nil;
  EXPECT_TRUE(std::equal(slots.begin(), slots.end(), objects.begin()));
}

TEST_F(Shadowed, DataThatLooksLikeTheDeadObjectIsLeftAlone) {
  struct Data : Object {
    explicit Data(detail::Word word) { std::fill(std::begin(words), std::end(words), word); }
    detail::Word words[9] = {};
  };
  std::vector<Strong<Object>> objects(300'000);
  std::generate(objects.begin(), objects.end(), make<Object>);
  const std::vector<Weak<Object>> slots(objects.begin(), objects.end());
  const detail::Word word = *detail::ObjectAccess::word(objects.back());
  objects.clear();

  std::vector<Strong<Data>> data(100'000);
  std::generate(data.begin(), data.end(), [&] { return make<Data>(word); });
  const std::vector<Weak<Data>> laterSlots(data.begin(), data.end());
  EXPECT_EQ(std::count(slots.begin(), slots.end(), nil), 300'000);
  for (const Strong<Data>& each : data)
    ASSERT_EQ(std::count(std::begin(each->words), std::end(each->words), word), 9);
}

TEST_F(Shadowed, APlaceThatHasUsedUpItsGenerationsTakesCells) {
  struct Rare : Object {
    char bytes[72] = {};
  };
  const Weak first = make<Rare>();
  Weak<Rare> previous;
  for (bool shadowed = true; shadowed;) {
    const Strong object = make<Rare>();
    ASSERT_FALSE(previous);
    previous = object;
    shadowed = isShadowed(object);
    ASSERT_TRUE(shadowed || (previous == object && !first));
  }
  EXPECT_FALSE(previous);
}

} // namespace
} // namespace arc::test
