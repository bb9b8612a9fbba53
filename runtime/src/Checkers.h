// Cooperation with sanitizers and Valgrind. The library is not instrumented, so it finds out about
// them at run time.
#pragma once

#include <arc/runtime/counting.h>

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

/// The library's form of releaseObject(): it tells ThreadSanitizer of the ordering, which that
/// sees by itself only in the program's inline releases.
inline void releaseVisibly(const Object* object) noexcept {
  Word* word = ObjectAccess::word(object);
  if (ARC_DETAIL_UNLIKELY(__tsan_release))
    __tsan_release(word);
  if (!dropReference(object))
    return;
  if (ARC_DETAIL_UNLIKELY(__tsan_acquire))
    __tsan_acquire(word);
  destroy(object);
}

} // namespace arc::detail
