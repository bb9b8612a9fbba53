// A lambda that was moved may be the last holder of its captures, so its end can release other objects.
#include "probe.h"
#include <utility>
int main() {
  Probe* owner = new Probe("o");
  owner->next = new Probe("n");
  Probe& seen = *owner;
  auto task = [owner] { return owner->name; };
  owner = nullptr;
  const char* name = nullptr;
  {
    Probe* child = seen.next;
    {
      auto running = std::move(task);
      running();
    }
    name = child->name;
  }
  say(name);
}
// prints: +o +n -o -n n
