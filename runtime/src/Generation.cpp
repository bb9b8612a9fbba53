// Starts and locks generations.
#include "Generation.h"

#include "BackOff.h"
#include "Startup.h"

#include <pthread.h>

#include <algorithm>

namespace arc::detail {
namespace {

/// It changes with each fork, so that a child can tell locks that nobody will release.
Generation::Number lockMark = 1;

[[gnu::constructor(coreStartup)]] void changeMarkOnFork() {
  pthread_atfork(nullptr, nullptr, [] { lockMark = lockMark % (Generation::step - 1) + 1; });
}

} // namespace

void Generation::resumeFrom(Number highestPurged) noexcept {
  // Another thread may be making the object's first handle too, and may even have locked it.
  Number unused = 0;
  state_.compare_exchange_strong(unused, std::max(highestPurged, step), std::memory_order_relaxed);
}

bool Generation::lock(Number expected, BiasTag tag) noexcept {
  for (unsigned attempt = 0;; ++attempt) {
    Number seen = state_.load(std::memory_order_relaxed);
    if ((seen & -step) != expected)
      return false;
    endBias(tag);
    if (seen != expected + lockMark &&
        state_.compare_exchange_strong(seen, expected + lockMark, std::memory_order_acquire,
                                       std::memory_order_relaxed))
      return true;
    backOff(attempt);
  }
}

} // namespace arc::detail
