// The value of an assignment is evaluated before its slot, and is held meanwhile.
#include "probe.h"
static Probe* cursor;
static Probe* source;
static Probe* advance() { cursor = new Probe("second"); return new Probe("value"); }
static Probe* clearSource() { source = nullptr; return cursor; }
int main() {
  Probe* first = cursor = new Probe("first");
  cursor->next = advance();
  show(first->next);
  show(cursor->next);
  source = new Probe("source");
  clearSource()->next = source;
  show(cursor->next);
  cursor = {};
  first = NULL;
  say("end");
}
// prints: +first +second +value =nil =value +source -value =source -second -source -first end
