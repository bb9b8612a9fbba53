// A pool for the runtime's own loops, which are not rewritten.
#pragma once

#include <arc/runtime/pool.h>

namespace arc::detail {

class ScopedPool {
public:
  ScopedPool() noexcept : token_(autoreleasePoolPush()) {}
  ScopedPool(const ScopedPool&) = delete;
  ScopedPool& operator=(const ScopedPool&) = delete;
  ~ScopedPool() { autoreleasePoolPop(token_); }

private:
  void* token_;
};

} // namespace arc::detail
