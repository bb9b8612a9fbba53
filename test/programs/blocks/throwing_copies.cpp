// A __block variable is destroyed once when something throws.
#include "probe.h"
using Action = void (^)();
struct Bad {
  Bad() { throw 1; }
  ~Bad() { say("~bad"); }
};
struct Copy {
  int* left;
  explicit Copy(int* l) : left(l) {}
  Copy(const Copy& o) : left(o.left) {
    if (--*left == 0)
      throw 2;
  }
};
int main() {
  Action keep;
  try {
    __block Mark m{"m"};
    __block Probe* p = new Probe("p");
    keep = ^{
      show(p);
      (void)m;
    };
    __block Bad b;
    ^{ (void)b; }();
  } catch (int) { say("caught"); }
  keep();
  keep = ^{ say("old"); };
  for (int k = 1; k <= 2; ++k) {
    int left = k;
    try {
      Probe* q = new Probe("q");
      Copy c(&left);
      keep = ^{
        show(q);
        (void)c;
      };
    } catch (int) { say("caught"); }
    keep();
  }
}
// prints: +p caught =p ~m -p +q -q caught old +q -q caught old
