// At any depth, a destructor may give this to a helper that it then drops.
#include "probe.h"
static int alive;
struct Helper : arc::Object { arc::id client; };
struct Link : arc::Object {
  explicit Link(Link* next) : next(next) { ++alive; }
  ~Link() override { Helper* helper = new Helper; helper->client = this; --alive; }
  Link* next;
};
int main() {
  Link* head;
  for (int i = 0; i < 100'000; ++i) head = new Link(head);
  head = nullptr;
  std::printf("%d", alive);
}
// prints: 0
