// libdispatch's own interface, and what every wrapper of it needs. Within arc::gcd, the plain names
// are libdispatch's, and ours are in `api`.
#pragma once

#include "Stop.h"

#include <arc/runtime/dispatch.h>

// libdispatch asks these of the compiler before it supplies them for GCC.
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#ifndef __has_extension
#define __has_extension(extension) 0
#endif

#include <dispatch/dispatch.h>

namespace arc::gcd {

using WorkBlock = Block<void()>;

/// libdispatch would crash on nil without a word.
template <class T> T& required(T* argument, const char* what) {
  if (!argument)
    detail::stop("a dispatch function was given a nil %s", what);
  return *argument;
}

} // namespace arc::gcd
