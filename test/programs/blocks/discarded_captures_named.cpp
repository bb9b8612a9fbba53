// An instantiation leaves a capture out even where the block still names its type or calls its
// member template, and where the condition is the block's own.
// flags: -Wunused-variable -Wunused-parameter
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>
#include "probe.h"
using Action = void (^)();
struct Pair {
  Probe* first;
  template <int> Probe* get() const { return first; }
};
template <class T> Action typed(T value) {
  return ^{
    std::printf("%d ", sizeof value == sizeof(Pair) && std::is_class_v<std::decay_t<decltype((value))>>);
    if constexpr (std::is_same_v<decltype(value), Probe*>) show(value);
  };
}
template <bool uses> Action member(Probe* probe) {
  Pair pair{probe};
  __block Pair shared{probe};
  return ^{
    static_assert(std::is_same_v<decltype(probe), Probe*>);
    if constexpr (uses) (void)probe;
    static_assert(std::is_same_v<decltype(shared), Pair> && sizeof(shared.get<0>()) == sizeof(void*));
    if constexpr (uses) show(pair.get<0>()), show(shared.get<1>());
  };
}
struct Owner : Probe {
  using Probe::Probe;
  template <int level, class... Rest> Action own(Probe* probe, int number, Rest... rest) {
    return ^{
      constexpr bool logs = level > 1, counts = level == 0;
      if constexpr (logs) say(name), show(probe), (show(rest), ...);
      if constexpr (counts || logs) std::printf("%d ", number);
    };
  }
};
template <class T> Action inLambda(Probe* probe) {
  return ^{ [&] { if constexpr (sizeof(T) == 1) show(probe); }(); };
}
template <class T> void declaredTypes(T* probe, Probe* const fixed) {
  ^{ static_assert(!std::is_const_v<decltype(probe)> && std::is_const_v<decltype(fixed)>); show(probe); show(fixed); }();
  [=] { decltype(probe) copy = probe; copy = fixed; show(copy); }();
}
template <bool uses, class T> void memberTypes(std::vector<Probe*> probes, T text) {
  ^([[maybe_unused]] int value) {
    if constexpr (std::bool_constant<uses>::value) {
      decltype(probes)::const_iterator first = probes.begin();
      show(decltype(probes)::const_iterator::value_type(*first));
    }
    if constexpr (requires { text.clear(); }) say("mutable"); else say(text.c_str());
  }(0);
}
template <class T> void ownNames(T value) {
  void (^kept)(T, int);
  {
    Probe *first = new Probe("x"), *second = new Probe("y");
    kept = ^(T item, int) {
      using namespace std::literals;
      if constexpr (std::is_integral_v<decltype(item)>) show(first);
      Probe* local = nullptr;
      auto copy = local ? item : item;
      using Copy = decltype(copy);
      (void)copy;
      if constexpr (constexpr auto size = "a"sv.size(); sizeof(Copy) > size) show(second);
    };
  }
  kept(value, 0);
}
template <class T> int otherNames(Probe* probe, T numbers, int (^count)(T)) {
  ^{
    enum { wanted = 4 };
    for (int index = 0; index < 1; ++index) {
      auto [first, at] = std::pair(numbers.begin(), index);
      ^(T inner) {
        if constexpr (std::is_const_v<std::remove_reference_t<decltype(*first)>> && sizeof inner[at] == wanted)
          show(probe);
        (void)inner;
      }(numbers);
      (void)first, (void)at;
    }
  }();
  decltype(count(numbers)) total = count(numbers);
  return total;
}
int main() {
  otherNames(nullptr, std::vector<int>(1), ^(std::vector<int>) { return 0; });
  otherNames(nullptr, std::string(), ^(std::string) { return 0; });
  ownNames('c');
  ownNames(1.0);
  memberTypes<true>({nullptr}, std::string());
  memberTypes<false>({nullptr}, std::string());
  declaredTypes<Probe>(nullptr, nullptr);
  Action kept = typed(Pair{new Probe("a")});
  kept();
  kept = typed(new Probe("b"));
  kept();
  kept = member<true>(new Probe("c"));
  kept();
  kept = member<false>(new Probe("d"));
  kept();
  Probe* probe = new Probe("e");
  Owner* owner = new Owner("f");
  kept = owner->own<1>(probe, 7, probe);
  kept = owner->own<0>(probe, 7);
  probe = owner = nullptr;
  kept();
  kept = inLambda<int>(new Probe("g"));
  kept();
}
// prints: =nil +x +y -y =x -x +x +y -x =y -y
// prints: =nil mutable mutable =nil =nil =nil +a -a 1 +b 0 =b +c -b =c =c +d -c -d +e +f -f -e 7 +g -g
