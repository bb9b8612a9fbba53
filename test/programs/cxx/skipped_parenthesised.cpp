// A void call through nil is skipped when the callee is in parentheses.
#include "probe.h"
struct Bell : arc::Object { void ring() { say("ring"); } };
int main() {
  __weak Bell* w;
  (w->ring)();
  say("parenthesised");
  say("end");
}
// prints: parenthesised end
