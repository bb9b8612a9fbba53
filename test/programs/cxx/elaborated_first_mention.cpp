// A class that is first named as `struct Later` inside another declaration is managed there.
#include "probe.h"
template <class T> struct Box { T* item = nullptr; };
struct Owner { struct Later* direct; Box<struct Later> box; };
struct Later : Probe { using Probe::Probe; };
int main() {
  Owner owner;
  owner.direct = new Later("a");
  owner.box.item = new Later("b");
  say("end");
}
// prints: +a +b end -b -a
