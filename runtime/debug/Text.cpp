// A Text that is not empty ends with a null character, which its size leaves out.
#include "Text.h"

#include <cinttypes>
#include <cstdio>

namespace arc::detail {

Text& Text::operator<<(std::string_view more) noexcept {
  const std::size_t start = size();
  bytes_.resize(start + more.size() + 1);
  *std::copy(more.begin(), more.end(), &bytes_[start]) = '\0';
  return *this;
}

Text& Text::operator<<(std::int64_t number) noexcept {
  char digits[24];
  std::snprintf(digits, sizeof digits, "%" PRId64, number);
  return *this << digits;
}

Text& Text::escaped(std::string_view text) noexcept {
  for (const char& each : text) {
    const bool isControl = static_cast<unsigned char>(each) < ' ' || each == '\x7F';
    *this << (each == '"' || each == '\\' ? "\\" : "")
          << std::string_view(isControl ? "?" : &each, 1);
  }
  return *this;
}

const char* keepText(std::string_view text) noexcept {
  auto* copy = static_cast<char*>(reallocateOrStop(nullptr, text.size() + 1));
  *std::copy(text.begin(), text.end(), copy) = '\0';
  return copy;
}

} // namespace arc::detail
