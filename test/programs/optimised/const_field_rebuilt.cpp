// A const slot in a member that is not const can end before its owner does.
#include "probe.h"
#include <new>
struct Entry {
  Probe* const probe;
};
struct Owner : arc::Object {
  Entry entry{new Probe("a")};
};
int main() {
  Owner* owner = new Owner;
  Probe* probe = owner->entry.probe;
  owner->entry.~Entry();
  new (&owner->entry) Entry{nullptr};
  show(probe);
}
// prints: +a =a -a
