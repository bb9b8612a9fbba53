// A getter's result is not pooled, even for a caller that does not claim it. Others are claimed.
// manual: parts/manual_getter.cpp
#include "parts/owner.h"
Probe* Owner::get() const { return item; }
Probe* Owner::detach() { Probe* taken = item; item = nullptr; return taken; }
int main() {
  Owner* owner = new Owner;
  getByHand(owner);
  show(owner->detach());
  std::printf("%zu", arc::debug::pendingReleases());
}
// prints: +item =item 0 =item -item 0
