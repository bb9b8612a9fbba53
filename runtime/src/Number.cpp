// Numbers on the heap, and their order, hash and text.
#include "Hash.h"

#include <arc/runtime/handoff.h>
#include <arc/runtime/number.h>
#include <arc/runtime/values.h>

#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace arc {
namespace {

static_assert(LDBL_MANT_DIG >= 64, "every number must convert to long double exactly");

long double exactValue(const Number* number) {
  return number->visit([](auto value) { return static_cast<long double>(value); });
}

constexpr std::size_t longestText = 32;
using Text = char[longestText];

void format(Text& text, long long value) { std::snprintf(text, longestText, "%lld", value); }
void format(Text& text, unsigned long long value) {
  std::snprintf(text, longestText, "%llu", value);
}
/// With no more digits than it takes to read the value back.
void format(Text& text, double value) {
  for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; ++digits) {
    std::snprintf(text, longestText, "%.*g", digits, value);
    if (std::strtod(text, nullptr) == value)
      return;
  }
}

} // namespace

Number* detail::boxOnHeap(NumberValue value) { return autoreleaseReturnValue(new Number(value)); }

long long detail::saturate(double value) noexcept {
  if (std::isnan(value))
    return 0;
  if (value >= 0x1p63)
    return LLONG_MAX;
  return value <= -0x1p63 ? LLONG_MIN : static_cast<long long>(value);
}

unsigned long long detail::saturateUnsigned(double value) noexcept {
  if (value >= 0x1p64)
    return ULLONG_MAX;
  return value > 0 ? static_cast<unsigned long long>(value) : 0;
}

Number::~Number() = default;

int Number::compare(const Number* other) const noexcept {
  if (!other)
    return 1;
  const long double left = exactValue(this);
  const long double right = exactValue(untag(other).operator->());
  if (std::isunordered(left, right))
    return int{std::isnan(left)} - int{std::isnan(right)};
  return int{left > right} - int{left < right};
}

bool Number::isEqual(const Object* other) const noexcept {
  return compare(detail::asNumber(other)) == 0;
}

/// A double that equals an integer hashes as that integer, and all NaNs hash alike.
std::size_t Number::hash() const noexcept {
  const long double value = exactValue(this);
  if (std::isnan(value))
    return 0;
  if (value == intValue())
    return detail::scramble(static_cast<std::uint64_t>(intValue()));
  return detail::scramble(value == unsignedValue() ? unsignedValue() : bits_);
}

String* Number::description() const {
  Text text;
  visit([&](auto value) { format(text, value); });
  return String::from(text);
}

} // namespace arc
