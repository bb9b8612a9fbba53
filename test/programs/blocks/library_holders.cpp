// The standard library's holders keep a heap copy of a block.
#include <any>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>
#include "probe.h"
using Action = void (^)();
static void where(Action action) { say(arc::debug::storage(action)); }
int main() {
  int n = 1;
  std::set<int, bool (^)(int, int)> s(^(int a, int b) { return a * n > b; });
  s.insert({1, 2});
  std::printf("%d ", *s.begin());
  std::optional<Action> o = ^{ std::printf("%d ", n); };
  (*o)();
  where(o.value());
  auto pair = std::make_pair(1, ^{ (void)n; });
  where(pair.second);
  std::tuple t{^{ (void)n; }, 2};
  where(std::get<0>(t));
  std::variant<int, Action> va = ^{ (void)n; };
  where(std::get<Action>(va));
  auto bound = std::bind(^(int k) { return k + n; }, 2);
  std::printf("%d ", bound());
  std::array<Action, 1> ar{^{ (void)n; }};
  where(ar[0]);
  std::printf("%d ", std::apply(^(int a, int b) { return a + b + n; }, std::tuple{1, 2}));
  { std::unique_ptr<int, void (^)(int*)> u(new int(4), ^(int* p) { std::printf("%d ", *p + n); delete p; }); }
  { std::shared_ptr<int> u(new int(5), ^(int* p) { std::printf("%d ", *p + n); delete p; }); }
  std::any any = ^{ std::printf("%d ", n); };
  std::any_cast<Action>(any)();
  Action a = ^{ (void)n; };
  Action b = std::exchange(a, ^{ (void)n; });
  std::swap(a, b);
  where(b);
  for (Action e : {^{ std::printf("%d ", n); }, ^{ say("g"); }}) e();
  std::vector<Action> v{a, b};
  std::erase(v, a);
  std::printf("%zu ", v.size());
}
// prints: 2 1 heap heap heap heap 3 heap 4 5 6 1 heap 1 g 1
