// Tells, without a call, whether a class overrides either form of a weak hook.
#pragma once

#include "ClassName.h"

#include <arc/runtime/object.h>

#include <cstdint>
#include <cstring>

namespace arc::detail {

/// Where its two forms are in a vtable. They follow the two destructors, in the order of object.h.
enum class WeakHook : std::uint8_t { Allows = 2, Retain = 4 };

struct Hookless final : Object {
  constexpr Hookless() noexcept : Object(Immortal()) {}
};

/// It is never destroyed, since weak slots are used to the very end.
inline const union HooklessSample {
  constexpr HooklessSample() noexcept : object() {}
  ~HooklessSample() {} // NOLINT(modernize-use-equals-default): that would be deleted.
  Hookless object;
} hookless;

inline bool mayOverride(const Object* object, WeakHook hook) noexcept {
  const auto slotsOf = [&](const Object* each) {
    return static_cast<const void*>(vtableOf(each) + static_cast<std::size_t>(hook));
  };
  return std::memcmp(slotsOf(object), slotsOf(&hookless.object), 2 * sizeof(void*)) != 0;
}

} // namespace arc::detail
