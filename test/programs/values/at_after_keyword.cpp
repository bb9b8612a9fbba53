// An `@` form needs no space after a keyword.
#include "probe.h"
#define GIVE_TWO return@2
#define RUN(statement) statement
#define QUOTE(words) #words
arc::Number* pick(int k) {
  if (k == 1) return@1;
  if (k == 2) GIVE_TWO;
  if (k == 3) RUN(return@(k));
  if (k == 4) ret\
urn\
@-4;
  if (k == 5) return@true;
  else@autoreleasepool { return@6; }
}
int main() {
  for (int k = 1; k <= 6; ++k)
    std::printf("%lld ", pick(k)->intValue());
  std::printf("%zu %d ", sizeof@1, not@(0) and@1);
  say(QUOTE(return@1));
}
// prints: 1 2 3 -4 1 6 8 0 return@1
