// Whatever converts to a number can be boxed, and so can text.
#include <atomic>
#include <iostream>
#include <string>
#include <vector>
#include "probe.h"
enum class Colour : char { Red = 3 };
enum { Loose = 4 };
struct Flags { unsigned bits : 3; };
int main() {
  const int constant = 5;
  std::atomic<int> counter = 6;
  std::vector<bool> truths{true};
  Flags flags{7};
  auto uncaptured = [] { return @(constant); };
  for (arc::Number* number : {@-1, @1.5, @2.5f, @'a', @true, @0xffffffffffffffffULL, @(Colour::Red), @(Loose),
                              uncaptured(), @(counter), @(truths[0]), @(flags.bits), arc::box(0.1)})
    std::cout << number << ' ';
  const char* none = nullptr;
  for (arc::String* text : {@("plain"), @(std::string("standard-string")), @(none)}) std::cout << text << ' ';
  std::cout << @(2.9)->intValue() << ' ' << @3->doubleValue() / 2 << ' ' << arc::debug::pendingReleases();
}
// prints: -1 1.5 2.5 97 1 18446744073709551615 3 4 5 6 1 7 0.1 plain standard-string nil 2 1.5 0
// builds: clang-libc++
