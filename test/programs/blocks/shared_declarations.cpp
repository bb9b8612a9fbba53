// A __block variable may be declared in any way that a local can.
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>
#include "probe.h"
struct Fixed { explicit Fixed(int n) : n(n) {} Fixed(Fixed&&) = delete; int n; };
class Private { ~Private() { say("~"); } public: static void run() { __block Private p; ^{ (void)p; }(); } };
static bool isAligned(const void* p) { return reinterpret_cast<std::uintptr_t>(p) % 64 == 0; }

static void forms() {
  __block auto braced{2};
  __block std::vector deduced{1, 2}, copied = deduced;
  [[maybe_unused]] __block int unused = 0, after [[maybe_unused]] = 1;
  alignas(64) __block int aligned = 0;
  __block auto alsoAligned alignas(64) = 'c';
  alignas(2) __block char small = 0;
  __block struct { int x = 0; } unnamed = {1};
  __block enum Colour { red, green } colour = red;
  __block int array[2] = {1, 2};
  __block auto fixed = Fixed(5);
  __block const auto constant = Fixed(6);
  __block const auto* pointer = array;
  __block auto *first = array, *second = array + 1;
  __block int (parenthesised) = 7, (*function)(const char*) = nullptr;
  int n = 1;
  __block int& reference = n;
  __block decltype(auto) alias = (n);
  static_assert(std::is_same_v<decltype(constant), const Fixed> && std::is_same_v<decltype(pointer), const int*>);
  ^{ ++braced; deduced.push_back(3); ++aligned; ++unnamed.x; colour = green; ++fixed.n; ++pointer; first = second; ++parenthesised; ++reference; ++alias; }();
  std::printf("%d %zu %zu %d %d %d %d ", braced, deduced.size(), copied.size(), isAligned(&aligned), isAligned(&alsoAligned), unnamed.x, colour);
  std::printf("%d %d %d %d %d ", fixed.n, *pointer, *first, parenthesised, n);
  Private::run();
}
// prints: 3 3 2 1 1 2 1 6 2 2 8 3 ~

template <class Range> static void each(const Range& range) { for (__block typename Range::value_type each : range) ^{ each = {}; say(each ? "set" : "0"); }(); }

static void heads() {
  if (__block int a = 1) ^{ std::printf("%d ", ++a); }();
  if (__block Probe* p{new Probe("a")}) ^{ p = nullptr; }();
  if (int n = 0; __block auto b = n) say("true"); else ^{ std::printf("%d ", --b); }();
  switch (__block int c = 2) { case 2: ^{ std::printf("%d ", ++c); }(); }
  if (__block std::optional<int> d{4}) ^{ std::printf("%d ", *d); }();
  int left = 2;
  while (__block bool more = left > 0) ^{ say(more ? "more" : "done"); }(), --left;
  for (left = 2; __block int step = left; left -= step) ^{ step = 1; say("step"); }();
  for (__block int i = 0, end = 2; i < end; ++i) ^{ std::printf("%d ", i + end); }();
  const int values[] = {1, 2};
  std::vector<int (^)()> counters;
  for (__block int each : values) counters.push_back(^{ return each *= 2; });
  for (__block auto count : counters) ^{ count(); std::printf("%d ", count()); count = nullptr; }();
  std::vector<Probe*> probes{new Probe("b")};
  for (__block Probe* each : probes) ^{ show(each); }();
  for (__block const auto* each : probes) ^{ each = nullptr; }();
  for (__block __weak auto each : probes) ^{ show(each); }();
  for (__block auto i = 0, end = 1; i < end; ++i) ^{ ++i; }();
  each(probes);
  each(std::vector<int>{1});
}
// prints: 2 +a -a -1 3 4 more more step step 2 3 4 8 +b =b =b 0 0 -b

int main() { forms(); heads(); }
