// A module that shares its host's runtime.
#include <arc/runtime.h>

/// Moves the host's object to the pool, and points the weak slot to it.
extern "C" void moveToPool(arc::Strong<arc::Object>& object, arc::Weak<arc::Object>& slot) {
  slot = arc::autorelease(arc::retain(object));
  object = nullptr;
}
