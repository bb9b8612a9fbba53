// __block variables with every form of initialiser, move-only, in a group, and in a loop's head.
#include <memory>
#include <string>
#include "probe.h"
int main() {
  __block std::unique_ptr<int> owned(new int(1));
  __block std::string text{"t"};
  __block int a = 2, b, *c = nullptr;
  __block auto deduced = new Probe("deduced");
  __block Mark mark = {"m"};
  __block void (^again)(int) = ^(int n) { if (n > 0) again(n - 1); else again = nullptr; };
  again(2);
  ^{ b = *owned + a; c = &b; text += mark.name; deduced = nullptr; }();
  std::printf("%d %s ", *c, text.c_str());
  for (__block int i = 0; i < 4; ++i) ^{ std::printf("%d ", i++); }();
}
// prints: +deduced -deduced 3 tm 0 2 ~m
