// The text around these directives is replaced, and they would be lost with it.
#include "probe.h"

struct Form : arc::Object {
  @property (nonatomic,
#define LIMIT 3 // refused
             strong) Probe* next;
  ARC_PROPERTY(
#undef LIMIT // refused
      weak) Probe* source;
  @property (
#ifdef LIMIT
      weak
#else
      strong
#endif
  ) Probe* chosen;
};

#define LINK(from, to) from->next = to; to->next = nullptr
void links(Probe* first, Probe* second) {
  LINK(first,
#define OTHER 1 // refused
       second);
}
