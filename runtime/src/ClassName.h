// Class names for messages.
#pragma once

#include <arc/runtime/object.h>

#include <cstring>

namespace arc::detail {

/// Identifies an object's dynamic class, and stays good after the object is gone.
using Vtable = const void* const*;

inline Vtable vtableOf(const Object* object) noexcept {
  Vtable vtable = nullptr;
  std::memcpy(static_cast<void*>(&vtable), static_cast<const void*>(object), sizeof vtable);
  return vtable;
}

/// A class's name, cut short if it is very long.
class ClassName {
public:
  explicit ClassName(Vtable vtable) noexcept;
  explicit ClassName(const Object* object) noexcept : ClassName(vtableOf(object)) {}

  /// The T in the signature of constructing<T>(), which may be null.
  static ClassName fromSignature(const char* signature) noexcept;

  const char* text() const noexcept { return text_; }

private:
  ClassName() = default;

  char text_[512] = "<unknown class>";
};

} // namespace arc::detail
