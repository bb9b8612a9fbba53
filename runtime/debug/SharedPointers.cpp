// Tells a `std::shared_ptr` that owns its target from one that may only borrow it. No call can ask
// without knowing the deleter's type, but the class of the control block is named after it.
#include "Text.h"

#include <arc/instrumented/reports.h>

#include <cstring>
#include <string_view>
#include <typeinfo>

namespace arc::detail {
namespace {

/// As both libstdc++ and libc++ lay it out.
struct SharedPointer {
  const void* target;
  /// The Itanium ABI puts the type just ahead of where an object's first word points.
  const std::type_info* const* const* controlBlock;
};

} // namespace

bool hasDefaultDeleter(const void* sharedPointer) noexcept {
  SharedPointer pointer{};
  std::memcpy(&pointer, sharedPointer, sizeof pointer);
  if (!pointer.controlBlock)
    return false;
  const std::type_info* type = (*pointer.controlBlock)[-1];
  // Without RTTI, take the usual case.
  const std::string_view name = type ? type->name() : "";
  const bool keepsDeleter =
      contains(name, "_Sp_counted_deleter") || contains(name, "__shared_ptr_pointer");
  return !keepsDeleter || contains(name, "default_delete");
}

} // namespace arc::detail
