// Where the runtime's inline code makes or pools an object. Only a file that is built with
// --arc-debug takes note, through <arc/instrumented.h>.
#pragma once

#ifdef ARC_INSTRUMENTED
#include <arc/instrumented/reports.h>

namespace arc::detail {

template <class T> T* madeByRuntime(T* object) noexcept;

} // namespace arc::detail

#define ARC_DETAIL_CONSTRUCTED(object)                                                             \
  (__builtin_is_constant_evaluated() ? void() : ::arc::detail::noteConstruction(object))
#define ARC_DETAIL_MADE(...) ::arc::detail::madeByRuntime(__VA_ARGS__)
#define ARC_DETAIL_POOLED(object) ::arc::detail::noteAutorelease(object)
#else
#define ARC_DETAIL_CONSTRUCTED(object)
#define ARC_DETAIL_MADE(...) __VA_ARGS__
#define ARC_DETAIL_POOLED(object) object
#endif
