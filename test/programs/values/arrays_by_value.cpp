// Values compare, hash and print by value through the standard spellings.
#include <arc/array.h>
#include <iostream>
#include <set>
struct Person : arc::Object, arc::ValueSemantics {
  arc::String* name;
  bool isEqual(const arc::Object* other) const override { return other == this; }
  std::size_t hash() const override { return 0; }
  arc::String* description() const override { return name; }
};
int main() {
  arc::Array* a = new arc::Array{@1, @2};
  arc::Array* b = new arc::MutableArray{@1, @2};
  std::set<arc::id, arc::LessByValue> set{new arc::Array{@2}, a, b, new arc::Array{@1}, @"text"};
  for (arc::id each : set)
    std::cout << each << ' ';
  std::cout << (*a == *b) << (*a != *b) << ' ' << *a << ' ';
  std::cout << (std::hash<arc::String>()(*@"text") == arc::hashValue(@"text"))
            << (std::hash<arc::Number>()(*@(2.0)) == arc::hashValue(@2)) << ' ';
  // A description may be nil.
  std::cout << new Person << ' ' << new arc::Array{new Person};
}
// prints: text (1) (1, 2) (2) 10 (1, 2) 11 nil (nil)
