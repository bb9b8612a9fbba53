// Every way of following a pointer works on a tagged one.
#include <algorithm>
#include <functional>
#include <typeinfo>
#include <vector>
#include "probe.h"
static arc::id kept;
static void keep(arc::Object& object) { kept = &object; }
static void print(long long value) { std::printf("%lld ", value); }
struct Holder : arc::Object { arc::Number* strong = @2; __weak arc::Number* weak = @3; @property arc::Number* atomic = @4; };
int main() {
  arc::Number* number = @1;
  Holder* holder = new Holder;
  print((*number).intValue());
  print(holder->strong->intValue());
  print(holder->weak->intValue());
  print(holder->atomic->intValue());
  auto read = &arc::Number::intValue;
  print((@5->*read)() + ((*number).*read)());
  @autoreleasepool { print(std::mem_fn(read)(@7)); }
  print(std::invoke(read, @8));
  std::vector<arc::Number*> all{@10, @9};
  std::ranges::sort(all, {}, read);
  print(all[0]->intValue());
  arc::id object = @10;
  print(static_cast<arc::Number*>(object)->intValue());
  print(((const arc::String*)(arc::id)@"eleven-long")->length());
  print(typeid(*object) == typeid(arc::Number));
  @autoreleasepool { print(dynamic_cast<arc::Number&>(*object).intValue()); }
  print(dynamic_cast<const arc::String*>(object) == nullptr);
  keep(*number);
  print(dynamic_cast<arc::Number*>(kept)->intValue());
  print(^{ return number->intValue(); }());
  print(arc::debug::pendingReleases());
}
// prints: 1 2 3 4 6 7 8 9 10 11 1 10 1 1 1 0
// flags: -Wno-potentially-evaluated-expression
// builds: clang-libc++
