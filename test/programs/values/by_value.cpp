// Numbers and strings compare, hash and print by value, and so can a user's class.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <map>
#include <string>
#include <unordered_set>
#include <vector>
#include "probe.h"
struct Point : arc::Object, arc::ValueSemantics {
  explicit Point(int x) : x(x) {}
  bool isEqual(const arc::Object* other) const override {
    auto* point = dynamic_cast<const Point*>(other);
    return point && point->x == x;
  }
  size_t hash() const override { return x; }
  arc::String* description() const override { return arc::String::from("a-point-at-" + std::to_string(x)); }
  int x;
};
int main() {
  arc::String *first = arc::String::from("the-same-text"), *second = arc::String::from("the-same-text");
  std::cout << (first == second) << (*first == *second) << first->isEqual(second) << (*@1 < *@1.5) << ' ';
  std::unordered_set<arc::id, arc::HashByValue, arc::EqualByValue> set{first, second, @2, @2.0, new Point(1), new Point(1)};
  std::cout << set.size() << set.count(@"the-same-text") << ' ';
  std::map<arc::String*, int, arc::LessByValue> map{{@"pear", 1}, {@"apple-and-more", 2}};
  for (const auto& [key, value] : map) std::cout << key << ' ';
  std::vector<arc::id> mixed{@"b", @10, new Point(7), nullptr, @"a", @9.5};
  std::sort(mixed.begin(), mixed.end(), arc::LessByValue());
  std::copy(mixed.begin(), mixed.end(), std::ostream_iterator<arc::id>(std::cout, " "));
  std::cout << arc::debug::pendingReleases();
}
// prints: 0111 31 apple-and-more pear nil 9.5 10 a b a-point-at-7 0
// builds: clang-libc++
