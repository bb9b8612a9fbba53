// A thread's end runs its thread_local destructors and then those of its keys. exit() runs the
// thread_local destructors and then the exit handlers, newest first.
#include "PoolEnding.h"

#include "PoolStack.h"
#include "ThreadExit.h"

#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <utility>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): from the Itanium ABI.
extern "C" int __cxa_atexit(void (*handler)(void*), void* argument, void* owner) noexcept;
extern "C" void __cxa_finalize(void* owner);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace arc::detail {
namespace {

/// Its address stands for this thread, as the owner of exit handlers.
ARC_DETAIL_THREAD_LOCAL bool hasExitHandler = false;

bool isMainThread() { return gettid() == getpid(); }

/// A thread that ends while the process goes on must not leave its handlers behind.
[[gnu::destructor]] void runExitHandlersNow() {
  if (std::exchange(hasExitHandler, false))
    __cxa_finalize(&hasExitHandler);
}

void drainAmongKeys() {
  drainThread();
  runExitHandlersNow();
}

/// Has `Action` called in the place of a thread_local that is made now. False if that has passed.
template <void (*Action)()> bool scheduleAmongThreadLocals() {
  static ARC_DETAIL_THREAD_LOCAL bool hasRun = false;
  struct OnDestruction {
    ~OnDestruction() {
      hasRun = true;
      Action();
    }
  };
  if (hasRun || areThreadLocalsGone())
    return false;
  static thread_local const OnDestruction variable;
  return true;
}

void drainHandOffsBeforeStatics() {
  hasExitHandler = true;
  const auto drain = [](void*) {
    if (hasOnlyHandOffs())
      drainThread();
  };
  __cxa_atexit(drain, nullptr, &hasExitHandler);
}

/// It cannot tell exit() from the end of a thread, and most threads end with nothing to release.
void prepareForExit() {
  if (!hasOnlyHandOffs())
    return;
  if (poolTop.size == 0 && poolTop.handOff <= noDrainScheduled)
    drainThread(); // The next hand-off asks again.
  else
    drainHandOffsBeforeStatics();
}

} // namespace

void scheduleDrainOfPools() noexcept {
  scheduleAmongThreadLocals<drainThread>();
  static std::atomic<bool> isScheduledAmongStatics;
  if (!isScheduledAmongStatics.exchange(true))
    std::atexit([] {
      drainThread();
      isScheduledAmongStatics = false;
    });
}

void scheduleDrainOfHandOffs() noexcept {
  atThreadExit(ThreadResource::Pools, drainAmongKeys);
  // The main thread may be in a static's destructor already.
  if (!scheduleAmongThreadLocals<prepareForExit>() || isMainThread())
    drainHandOffsBeforeStatics();
}

} // namespace arc::detail
