// Holds objects whose classes do not matter.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/strong.h>

namespace arc::detail {

using AnyObject = Strong<const Object>;

/// Unlike a conversion, this also works for a class that is incomplete.
template <class T> ARC_DETAIL_INLINE AnyObject asObject(const T* pointer) noexcept {
  return arc::adopt(pointer ? detail::ownedObjectOf(arc::retain(pointer)) : nullptr);
}

struct Link final : Object {
  AnyObject older;
  AnyObject newer;
};

/// One object that holds both, and releases the newer first.
inline AnyObject chain(AnyObject older, AnyObject newer) {
  auto* link = new Link;
  link->older.swap(older);
  link->newer.swap(newer);
  return arc::adopt(link);
}

} // namespace arc::detail
