// Releasing from within the library.
#pragma once

#include <arc/runtime/object.h>

namespace arc::detail {

/// Unlike the inline releaseObject(), this tells ThreadSanitizer of every ordering that it makes.
void releaseVisibly(const Object* object) noexcept;

} // namespace arc::detail
