// A local copy of `this` keeps the object alive, even if the caller is library code that has only a reference.
#include "probe.h"
#include <functional>
static Probe* slot;
struct Handler : Probe {
  Handler() : Probe("h") {}
  void operator()(int) {
    Handler* self = this;
    slot = nullptr;
    say("dropped");
    show(self);
  }
};
int main() {
  Handler* handler = new Handler;
  slot = handler;
  std::function<void(int)> callback = std::ref(*handler);
  handler = nullptr;
  callback(1);
}
// prints: +h dropped =h -h
