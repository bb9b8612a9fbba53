// Weak<T>, on one thread.
#include "Support.h"

#include <algorithm>
#include <cstring>
#include <type_traits>
#include <vector>

namespace arc::test {
namespace {

using WeakSlot = Fixture;

static_assert(!std::is_convertible_v<Weak<Probe>, Probe*> &&
              !std::is_convertible_v<Weak<Probe>, bool>);
static_assert(!std::is_constructible_v<Weak<Probe>, Weak<Counted>>);
static_assert(std::is_nothrow_move_constructible_v<Weak<Probe>>);

// A class may spell its hooks in any of these ways.
// NOLINTBEGIN(modernize-use-override, misc-override-with-different-visibility)
struct PlainHooks : Object {
  bool allowsWeakReference() { return allows; }
  bool retainWeakReference() { return readable; }
  bool allows = true;
  bool readable = true;
};
struct ConstHooks : Object {
  bool allowsWeakReference() const { return allows; }
  virtual bool retainWeakReference() const noexcept { return readable; }
  bool allows = true;
  bool readable = true;
};
struct OverridingHooks : virtual Object {
  bool allowsWeakReference() const override { return allows && Object::allowsWeakReference(); }
  bool retainWeakReference() override { return readable && Object::retainWeakReference(); }
  bool allows = true;
  bool readable = true;
};
// NOLINTEND(modernize-use-override, misc-override-with-different-visibility)

template <class T> void expectHooksToBeHonoured(const char* name) {
  const Strong object = make<T>();
  Weak<const Object> weak = object;
  object->readable = false;
  EXPECT_FALSE(weak);
  EXPECT_EQ(debug::retainCount(object), 1U);
  object->readable = true;
  EXPECT_TRUE(weak);
  object->allows = false;
  EXPECT_DEATH(weak = object, std::string(name) + ": its allowsWeakReference");
}

TEST_F(WeakSlot, HonoursHooksThroughABaseClass) {
  expectHooksToBeHonoured<PlainHooks>("PlainHooks");
  expectHooksToBeHonoured<ConstHooks>("ConstHooks");
  expectHooksToBeHonoured<OverridingHooks>("OverridingHooks");
}

TEST_F(WeakSlot, ReadsNilAfterTheLastRelease) {
  Strong probe = make<Probe>("a");
  const Weak weak = initWeak(probe);
  EXPECT_EQ(debug::retainCount(probe), 1U);
  Probe* read = loadWeakRetained(weak);
  probe = nil;
  EXPECT_EQ(read->name, "a");
  release(read);
  EXPECT_EQ(deaths, "a");
  EXPECT_EQ(loadWeakRetained(weak), nil);
}

TEST_F(WeakSlot, StaysNilWhenLaterObjectsTakeTheSamePlace) {
  const Weak old = make<Counted>();
  for (int i = 0; i < 1000; ++i) {
    const Strong object = make<Counted>();
    ASSERT_EQ(Weak(object), object);
    ASSERT_FALSE(old);
  }
}

TEST_F(WeakSlot, PointsToEachBaseOfOneObject) {
  Strong screen = make<Screen>();
  const Weak whole = screen;
  const Weak<const Listener> listener = whole;
  const Weak<Named> named = screen.get();
  const Weak<Object> root = listener ? named : nil;
  EXPECT_EQ(listener->heard(), 7);
  EXPECT_EQ(named->name, 7);
  EXPECT_EQ(Strong(root).get(), objectOf(screen.get()));
  screen = nil;
  EXPECT_FALSE(whole || listener || named || root || Weak<Named>(whole));
}

TEST_F(WeakSlot, ObjectiveCForms) {
  const Strong probe = make<Probe>();
  Weak<Probe> first;
  Weak<Probe> second;
  Weak<Counted> third;
  initWeak(first, probe.get());
  copyWeak(second, first);
  moveWeak(third, second);
  moveWeak(third, third);
  EXPECT_TRUE(first == probe && second == nil && third == probe);
  EXPECT_EQ(&storeWeak(second, first), &second);
  destroyWeak(first);
  storeWeak(third, 0); // NOLINT(modernize-use-nullptr)
  EXPECT_TRUE(first == nil && initWeak(second) == probe && third == nil);
}

TEST_F(WeakSlot, CanBeRelocatedBitwise) {
  Strong probe = make<Probe>();
  const Weak from = probe;
  Weak<Probe> to;
  std::memcpy(static_cast<void*>(&to), static_cast<const void*>(&from), sizeof to);
  EXPECT_EQ(to, probe);
  probe = nil;
  EXPECT_FALSE(to);
}

TEST_F(WeakSlot, HoldsTheObjectThroughACall) {
  struct Leaver : Counted {
    long leave() {
      self = nil;
      return alive;
    }
    Strong<Leaver> self;
  };
  const auto leaver = [] {
    const Strong object = make<Leaver>();
    return Weak(object->self = object);
  };
  EXPECT_EQ(leaver()->leave(), 1);
  EXPECT_EQ(std::mem_fn(&Leaver::leave)(leaver()), 1);
}

TEST_F(WeakSlot, UsingNilStops) {
  const Weak<Probe> weak;
  EXPECT_DEATH(weak->name.clear(), "weak pointer is nil");
  EXPECT_DEATH((*weak).name.clear(), "weak pointer is nil");
  EXPECT_DEATH(detail::stopOnNilWeak("100%s.cpp", 12), "100%s.cpp:12");
}

TEST_F(WeakSlot, AMillionSlotsOnOneObject) {
  Strong object = make<Counted>();
  const std::vector<Weak<Counted>> slots(1'000'000, object);
  EXPECT_EQ(slots.back(), object);
  object = nil;
  EXPECT_EQ(std::count(slots.begin(), slots.end(), nil), 1'000'000);
}

} // namespace
} // namespace arc::test
