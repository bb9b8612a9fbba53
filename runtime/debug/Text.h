// A growing string, and the few operations on views that C++17 lacks.
#pragma once

#include "Vector.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace arc::detail {

class Text {
public:
  std::size_t size() const noexcept { return bytes_.empty() ? 0 : bytes_.size() - 1; }
  const char* chars() const noexcept { return bytes_.empty() ? "" : bytes_.begin(); }
  std::string_view view() const noexcept { return {chars(), size()}; }

  Text& operator<<(std::string_view more) noexcept;
  Text& operator<<(std::int64_t number) noexcept;

  /// Appends the text as it would be written between double quotes in C++, or for Graphviz.
  Text& escaped(std::string_view text) noexcept;

private:
  Vector<char> bytes_;
};

/// A copy that is never freed.
const char* keepText(std::string_view text) noexcept;

/// Removes a prefix, if it is there.
inline bool consume(std::string_view& text, std::string_view prefix) noexcept {
  const bool found = text.rfind(prefix, 0) == 0;
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

/// Removes and gives what precedes a position, which may be npos, and removes the separator there.
inline std::string_view takeBefore(std::string_view& text, std::size_t separator) noexcept {
  std::string_view head = text;
  head.remove_suffix(text.size() - std::min(separator, text.size()));
  text.remove_prefix(std::min(head.size() + 1, text.size()));
  return head;
}

inline bool contains(std::string_view text, std::string_view part) noexcept {
  return text.find(part) != std::string_view::npos;
}

} // namespace arc::detail
