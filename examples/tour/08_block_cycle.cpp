// A block that uses a member holds `this`. Stored in that same object, it makes a cycle.
#include "trace.h"

struct Download : Traced {
  using Traced::Traced;

  void whenDone(void (^block)()) { completion = block; }

  // The rewriter warns about this one.
  void startLeaking() {
    whenDone(^{ std::printf("%s is done\n", name); });
  }

  // Capture a weak pointer, and make it strong only while the block runs.
  void start() {
    __weak Download* weakSelf = this;
    whenDone(^{
      if (Download* self = weakSelf)
        std::printf("%s is done\n", self->name);
    });
  }

  void (^completion)();
};

int main() {
  __weak Download* leaked;
  {
    Download* download = new Download("leaky");
    download->startLeaking();
    leaked = download;
  }
  std::printf("%s is still there\n", nameOf(leaked));

  {
    Download* download = new Download("fixed");
    download->start();
    download->completion();
  }

  std::puts("breaking the cycle by hand");
  leaked->completion = nullptr;
}
// flags: -Wno-arc-retain-cycle
// prints: leaky is born
// prints: leaky is still there
// prints: fixed is born
// prints: fixed is done
// prints: fixed dies
// prints: breaking the cycle by hand
// prints: leaky dies
