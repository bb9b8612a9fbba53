// Slots compare, hash and print as the pointers that they hold.
#include "Support.h"

#include <set>
#include <sstream>
#include <unordered_set>

namespace arc::test {
namespace {

using Compare = Fixture;

#if __cplusplus >= 202002L
static_assert(std::totally_ordered<Strong<Probe>> && std::totally_ordered<Weak<Probe>>);
#endif

template <class A, class B> void expectOrder(const A& a, const B& b, int order) {
  EXPECT_TRUE((a == b) == (order == 0) && (a != b) == (order != 0) && (a < b) == (order < 0) &&
              (a <= b) == (order <= 0) && (a > b) == (order > 0) && (a >= b) == (order >= 0));
#if __cplusplus >= 202002L
  EXPECT_TRUE((a <=> b) == (order <=> 0));
#endif
}

template <class A, class B> void expectOrderInEveryForm(A* a, B* b, int order) {
  const auto against = [&](const auto& slot) {
    expectOrder(slot, Strong(b), order);
    expectOrder(slot, Weak(b), order);
    expectOrder(slot, b, order);
    expectOrder(b, slot, -order);
    expectOrder(slot, nil, a ? 1 : 0);
    expectOrder(nil, slot, a ? -1 : 0);
    EXPECT_EQ(slot == 0 && 0 == slot && !(slot != 0), !a); // NOLINT(modernize-use-nullptr)
  };
  against(Strong(a));
  against(Weak(a));
}

TEST_F(Compare, OrdersAsPointersDo) {
  const Strong one = make<Probe>();
  const Strong other = make<Probe>();
  expectOrderInEveryForm(one.get(), one.get(), 0);
  expectOrderInEveryForm(one.get(), other.get(), std::less()(one.get(), other.get()) ? -1 : 1);
  expectOrderInEveryForm<Probe, Probe>(nil, one, -1);
}

TEST_F(Compare, ConvertsToTheCommonBase) {
  const Strong screen = make<Screen>();
  expectOrderInEveryForm<const Listener, Screen>(screen, screen, 0);
}

TEST_F(Compare, ADeadWeakSlotEqualsNil) {
  const Weak dead = make<Probe>();
  expectOrder(dead, Weak<Probe>(), 0);
}

TEST_F(Compare, SetsFindPlainPointers) {
  const Strong probe = make<Probe>();
  EXPECT_EQ(std::hash<Strong<Probe>>()(probe), std::hash<Probe*>()(probe));
  EXPECT_EQ(std::unordered_set<Strong<Probe>>{probe}.count(probe.get()), 1U);
  EXPECT_EQ((std::set<Strong<Probe>, std::less<>>{probe}.count(probe.get())), 1U);
}

TEST_F(Compare, PrintsAsAPointer) {
  const auto text = [](const auto& value) { return (std::ostringstream() << value).str(); };
  const Strong probe = make<Probe>();
  EXPECT_EQ(text(probe), text(probe.get()));
  EXPECT_EQ(text(Weak(probe)), text(probe.get()));
}

} // namespace
} // namespace arc::test
