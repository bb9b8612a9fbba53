// Literals and block types may come from macros.
#include "probe.h"
using Action = void (^)();
#define BLOCK(body) ^{ body; }
#define TWICE(b)                                                                                   \
  do {                                                                                             \
    (b)();                                                                                         \
    (b)();                                                                                         \
  } while (0)
#define TYPE(name) void (^name)()
#define WEAKIFY(v) __weak auto weak_##v = v
#define STRONGIFY(v) auto v = weak_##v
#define SHARED(T, n) __block T n = 0
#define CALL(...) run(__VA_ARGS__)
static void run(Action a) { a(); }
int main() {
  Probe* p = new Probe("p");
  Probe* q = new Probe("q");
  TYPE(a) = BLOCK(show(p));
  TYPE(b) = BLOCK(show(q));
  TWICE(a);
  TWICE(^{ show(q); });
  SHARED(int, n);
  WEAKIFY(p);
  TYPE(c) = ^{
    STRONGIFY(p);
    show(p);
    ++n;
  };
  CALL(^{
    int x = 1, y = 2;
    n += x + y;
  });
  c();
  a = nullptr;
  p = nullptr;
  c();
  std::printf("%d ", n);
  b();
}
// prints: +p +q =p =p =q =q =p -p =nil 5 =q -q
