// A new object in a branch of `?:` lasts to the end of the full expression, even if it initialises a temporary's slot.
#include "probe.h"
struct Holder {
  Probe* probe;
};
static void clear(Holder&& holder) {
  holder.probe = nullptr;
  say("cleared");
}
int main(int count, char**) { clear(Holder{count > 0 ? new Probe("a") : nullptr}); }
// prints: +a cleared -a
