// Where the program is. A stack is quick to take, and is turned into lines only for a report.
#pragma once

#include "Table.h"
#include "Text.h"

#include <cstddef>
#include <cstdint>

namespace arc::detail {

class CallStack {
public:
  static CallStack here() noexcept;

  Key key() const noexcept;

  // These need the registry's lock.

  /// One lasting copy for all that are equal.
  const CallStack* kept() const noexcept;
  /// The innermost of the user's own lines, and up to `callers` that led to it.
  Text describe(std::size_t callers = 0) const noexcept;

private:
  static constexpr std::size_t capacity = 32;

  std::uintptr_t calls_[capacity] = {};
  std::size_t size_ = 0;
};

} // namespace arc::detail
