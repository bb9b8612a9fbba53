// Block types as fields, arrays, results, template arguments and the results of other blocks.
#include <map>
#include <utility>
#include "probe.h"
typedef int (^Number)(void);
struct Handlers { void (^first)(Probe*), (^rest[2])(Probe*); __weak Number watched; };
static int (^adder(int n))(int) { return ^(int m) { return n + m; }; }
template <class R> R run(R (^block)()) { return block(); }
int main() {
  int base = 1;
  Handlers handlers;
  handlers.rest[1] = ^(Probe* p) { show(p); (void)base; };
  handlers.rest[1](new Probe("a"));
  int (^(^curry)(int))(int) = ^(int n) { return adder(n + base); };
  std::map<int, const char* (^)(void)> words{{1, ^const char* { return base ? "one" : ""; }}};
  Probe* (^make)(const char*) = ^(const char* name) { return new Probe(name); };
  std::printf("%d %s ", curry(2)(3), words[1]());
  show(make("b"));
  show(run(^{ return make("c"); }));
  { Number number = ^{ return base; }; handlers.watched = number; std::printf("%d ", handlers.watched()); }
  std::printf("%d ", handlers.watched == nullptr);
  auto deduced = ^(Probe** out) { *out = new Probe("d"); };
  @autoreleasepool { Probe* result; deduced(&result); show(result); }
}
// prints: +a =a -a 6 one +b =b -b +c =c -c 1 1 +d =d -d
