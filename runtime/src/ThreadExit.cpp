// Runs the clean-ups from one pthread key, whose destructor comes after those of thread_local
// variables, and comes again if another key's destructor uses the runtime.
#include "ThreadExit.h"

#include "Startup.h"
#include "Stop.h"

#include <arc/runtime/config.h>

#include <pthread.h>

#include <atomic>
#include <cstddef>
#include <utility>

namespace arc::detail {
namespace {

using CleanUp = void (*)();
constexpr std::size_t resourceCount = static_cast<std::size_t>(ThreadResource::Bias) + 1;

ARC_DETAIL_THREAD_LOCAL CleanUp cleanUps[resourceCount];
ARC_DETAIL_THREAD_LOCAL bool isCleaningUp = false;

pthread_once_t keyOnce = PTHREAD_ONCE_INIT;
pthread_key_t key;
std::atomic<bool> keyExists;

void runCleanUps(void* /*value*/) {
  isCleaningUp = true;
  for (CleanUp& pending : cleanUps)
    if (const CleanUp cleanUp = std::exchange(pending, nullptr))
      cleanUp();
}

void createKey() {
  if (pthread_key_create(&key, runCleanUps) != 0)
    stop("no pthread key is left for cleaning up threads");
  keyExists = true;
}

// Keys' destructors run oldest first, and their order must not depend on when this one was needed.
[[gnu::constructor(coreStartup)]] void ensureKey() { pthread_once(&keyOnce, createKey); }

// After dlclose, an ending thread must not call into this code.
[[gnu::destructor]] void deleteKey() {
  if (keyExists.exchange(false))
    pthread_key_delete(key);
}

} // namespace

void atThreadExit(ThreadResource resource, void (*cleanUp)()) noexcept {
  ensureKey();
  cleanUps[static_cast<std::size_t>(resource)] = cleanUp;
  if (keyExists)
    pthread_setspecific(key, static_cast<void*>(cleanUps));
}

bool areThreadLocalsGone() noexcept { return isCleaningUp; }

} // namespace arc::detail
