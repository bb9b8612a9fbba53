// What is known of each lambda and block literal.
#pragma once

#include "Text.h"

#include <cstddef>
#include <cstdint>

namespace arc::detail {

struct ClosureSite {
  /// Such as "main.cpp:12".
  const char* line;
  /// As describeClosure() takes them.
  const char* captures;

  /// The captures that could have made that one of the copy's `total` retains, joined by "or".
  Text capturesAt(std::size_t position, std::size_t total) const noexcept;
};

// These need the registry's lock.

/// Null if no instrumented file has made such a closure.
const ClosureSite* closureSite(const void* key) noexcept;
void addClosureSite(std::uint64_t id, const char* file, unsigned line,
                    const char* captures) noexcept;

} // namespace arc::detail
