// Block types in references, pointers, casts, sizeof, new and member pointers.
#include "probe.h"
struct S {
  int (^get)();
  static int (^shared)();
  int (^method() const)() { return get; }
  auto other() -> int (^)() { return get; }
};
int (^S::shared)() = ^{ return 9; };
static void set(int (^&slot)(), int n) {
  slot = ^{ return n; };
}
static int read(int (^const& slot)()) { return slot(); }
static int first(int (^__strong* slots)()) { return slots[0](); }
int main() {
  int n = 1, (^a)() = ^{ return n; }, (*f)(int (^const&)()) = read, (^const c)() = a;
  set(a, 2);
  int (^*p)() = &a;
  int (^array[2][2])() = {{a, c}, {^{ return n + 2; }}};
  int (^S::* member)() = &S::get;
  S s;
  s.*member = ^{ return n + 3; };
  std::printf("%d %d %d %d %d %d %d %d ", (*p)(), f(c), array[1][0](), !array[1][1], s.method()(),
              s.other()(), S::shared(), first(array[0]));
  std::printf("%d %d %d ", sizeof(int (^)()) == sizeof(void*), static_cast<int (^)()>(a)(),
              ((int (^)())c)());
  for (int (^each)() : array[0])
    std::printf("%d ", each());
  if (int (^test)() = array[1][1])
    test();
  std::printf("%d %d ", (s.*member)(), f(^{ return n + 6; }));
}
// prints: 2 1 3 1 4 4 9 2 1 2 1 2 1 4 7
