// Only a strong slot or an argument takes a moved slot's reference. Other uses leave the source.
// flags: -std=c++23
// prints: +a weak: =a =a =a =a =a =a =a
// prints: others: =a =a =a =a =a =a block block
// prints: templates: =a =a =nil =a -a
// prints: +b cleared =b -b +c =nil -c
#include "probe.h"

#include <utility>
#include <vector>

struct Derived : Probe {
  using Probe::Probe;
  void touch() {}
};
void give(Probe** out, Derived*& slot) { *out = std::move(slot); }

template <class Pointer> void touch(Pointer&& pointer) { std::forward<Pointer>(pointer)->touch(); }
template <class Slots> void storeFirst(Slots& slots, Derived*& slot) { slots[0] = std::move(slot); }

Probe* current;
__weak Probe* watched;
__weak Probe*& clearAndFind() {
  current = nullptr;
  say("cleared");
  return watched;
}

void toWeakSlots(Derived*& strong, bool yes) {
  __weak Probe* weak = std::move(strong);
  show(strong);
  weak = std::move(strong);
  show(strong);
  weak = yes ? std::move(strong) : nullptr;
  show(strong);
  __unsafe_unretained Probe* unretained = yes ? std::move(strong) : nullptr;
  show(strong);
  std::vector<__weak Probe*> all(2);
  all[0] = std::move(strong);
  show(strong);
  *all.rbegin() = std::move(strong);
  show(strong);
  show(all.back());
}

void toOthers(Derived*& strong) {
  std::move(strong)->touch();
  show(strong);
  (*std::move(strong)).touch();
  show(strong);
  (void)(__bridge_transfer Derived*)(__bridge_retained void*)std::move(strong);
  show(strong);
  @autoreleasepool {
    Probe* out;
    give(&out, strong);
    show(strong);
    __autoreleasing Probe* pooled = std::move(strong);
    show(strong);
  }
  struct Owner : arc::Object {
    @property Derived* atomic;
  };
  Owner* owner = new Owner;
  owner->atomic = strong;
  std::move(owner->atomic)->touch();
  show(owner->atomic);
  const char* word = "block";
  void (^block)() = ^{ say(word); };
  std::move(block)();
  block();
}

int main() {
  {
    Derived* strong = new Derived("a");
    say("weak:");
    toWeakSlots(strong, true);
    say("others:");
    toOthers(strong);
    say("templates:");
    touch(std::move(strong));
    show(strong);
    std::vector<__weak Probe*> weak(1);
    storeFirst(weak, strong);
    show(strong);
    std::vector<Probe*> owning(1);
    storeFirst(owning, strong);
    show(strong);
    show(weak[0]);
  }
  current = new Probe("b");
  show(clearAndFind() = std::move(current));

  current = new Probe("c");
  Probe* taken = watched ? nullptr : (current ? std::move(current) : nullptr);
  show(current);
}
