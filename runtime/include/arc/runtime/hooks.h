// Where the runtime's inline code makes or pools an object. Only a file that is built with
// --arc-debug takes note, through <arc/instrumented.h>.
#pragma once

#ifdef ARC_INSTRUMENTED
#include <arc/runtime/config.h>
#include <arc/runtime/object.h>

namespace arc::detail {

template <class T> T* madeByRuntime(T* object) noexcept;
ARC_DETAIL_EXPORT const Object* noteAutorelease(const Object* object) noexcept;

} // namespace arc::detail

#define ARC_DETAIL_MADE(...) ::arc::detail::madeByRuntime(__VA_ARGS__)
#define ARC_DETAIL_POOLED(object) ::arc::detail::noteAutorelease(object)
#else
#define ARC_DETAIL_MADE(...) __VA_ARGS__
#define ARC_DETAIL_POOLED(object) object
#endif
