// Cooperation with sanitizers and Valgrind. The library is not instrumented, so it finds out about
// them at run time.
#pragma once

#include <arc/runtime/config.h>

#include <cstddef>
#include <cstdlib>
#include <cstring>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {
[[gnu::weak]] std::size_t __sanitizer_get_allocated_size(const volatile void* memory);
[[gnu::weak]] void __tsan_acquire(void* address);
[[gnu::weak]] void __tsan_release(void* address);
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace arc::detail {

/// Whether a tool has replaced malloc in order to watch each allocation.
inline bool heapIsChecked() noexcept {
  const char* preloaded = std::getenv("LD_PRELOAD");
  return __sanitizer_get_allocated_size || (preloaded && std::strstr(preloaded, "vgpreload"));
}

// ThreadSanitizer sees the program's inline atomic operations, and has to be told of ours.

inline bool racesAreChecked() noexcept { return __tsan_release != nullptr; }

inline void announceRelease(void* atomic) noexcept {
  if (ARC_DETAIL_UNLIKELY(__tsan_release))
    __tsan_release(atomic);
}

inline void announceAcquire(void* atomic) noexcept {
  if (ARC_DETAIL_UNLIKELY(__tsan_acquire))
    __tsan_acquire(atomic);
}

} // namespace arc::detail
