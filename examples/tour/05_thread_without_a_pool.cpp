// Pools belong to a thread. What one autoreleases outside any pool waits for the thread's end.
#include "trace.h"

#include <thread>

int main() {
  @autoreleasepool {
    std::thread([] {
      { __autoreleasing Traced* stray = new Traced("stray"); }
      std::puts("the thread ends");
    }).join();
    std::printf("the main thread's pool has %zu objects\n", arc::debug::pendingReleases());
  }
}
// builds: clang-threads
// prints: stray is born
// prints: the thread ends
// prints: stray dies
// prints: the main thread's pool has 0 objects
