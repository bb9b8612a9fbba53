// arc::Number, an immutable integer or double, and arc::box, which makes one.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/object.h>
#include <arc/runtime/tagged.h>

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>

namespace arc {
namespace detail {

/// Each integer has one form: Unsigned is only for those too large to be Signed.
enum class NumberKind : std::uint8_t { Signed, Unsigned, Double };

struct NumberValue {
  NumberKind kind;
  std::uint64_t bits;
};

ARC_DETAIL_INLINE NumberValue numberIn(TagBits tag) noexcept {
  // The sign of an integer, or of a double, moves up to bit 63.
  const TagBits payload = tag << 3;
  if (ARC_DETAIL_UNLIKELY(tag >= doubleTag))
    return {NumberKind::Double, payload};
  return {NumberKind::Signed, static_cast<std::uint64_t>(static_cast<std::int64_t>(payload) >> 6)};
}

/// Zero if the value does not fit.
ARC_DETAIL_INLINE constexpr TagBits tagFor(NumberValue value) noexcept {
  constexpr std::uint64_t bound = std::uint64_t{1} << 57;
  if (value.kind == NumberKind::Double)
    return value.bits % 64 == 0 ? doubleTag | value.bits >> 3 : 0;
  const bool fits = value.kind == NumberKind::Signed && value.bits + bound < 2 * bound;
  return fits ? integerTag | value.bits << 6 >> 3 : 0;
}

/// An object that is handed off, for a value that fits in no tag.
ARC_DETAIL_EXPORT Number* boxOnHeap(NumberValue value);

ARC_DETAIL_INLINE Number* boxValue(NumberValue value) {
  const TagBits tag = tagFor(value);
  return ARC_DETAIL_LIKELY(tag) ? reinterpret_cast<Number*>(tag) : boxOnHeap(value);
}

// These round towards zero and stop at the ends of the range, where a cast would be undefined.
[[gnu::const]] ARC_DETAIL_EXPORT long long saturate(double value) noexcept;
[[gnu::const]] ARC_DETAIL_EXPORT unsigned long long saturateUnsigned(double value) noexcept;

} // namespace detail

class ARC_DETAIL_EXPORT Number final : public Object {
public:
  Number(const Number&) = delete;
  Number& operator=(const Number&) = delete;

  /// Calls the function with a long long, an unsigned long long or a double.
  template <class Function> ARC_DETAIL_INLINE auto visit(Function function) const {
    if (kind_ == Kind::Signed)
      return function(static_cast<long long>(bits_));
    if (kind_ == Kind::Unsigned)
      return function(static_cast<unsigned long long>(bits_));
    return function(__builtin_bit_cast(double, bits_));
  }

  ARC_DETAIL_INLINE bool isInteger() const noexcept { return kind_ != Kind::Double; }

  ARC_DETAIL_INLINE long long intValue() const noexcept {
    return isInteger() ? static_cast<long long>(bits_) : detail::saturate(doubleValue());
  }
  ARC_DETAIL_INLINE unsigned long long unsignedValue() const noexcept {
    return isInteger() ? bits_ : detail::saturateUnsigned(doubleValue());
  }
  ARC_DETAIL_INLINE double doubleValue() const noexcept {
    return visit([](auto value) { return static_cast<double>(value); });
  }
  ARC_DETAIL_INLINE bool boolValue() const noexcept {
    return visit([](auto value) { return static_cast<bool>(value); });
  }

  /// Negative, zero or positive. Integers and doubles compare exactly, and NaN comes last.
  int compare(const Number* other) const noexcept;
  bool isEqual(const Object* other) const noexcept;
  std::size_t hash() const noexcept;
  String* description() const;

  Number* copy() const noexcept {
    const detail::TagBits tag = detail::tagFor({kind_, bits_});
    return tag ? reinterpret_cast<Number*>(tag) : arc::retain(const_cast<Number*>(this));
  }

  ~Number() override;

private:
  using Kind = detail::NumberKind;
  friend struct detail::StandIn<Number>;
  friend Number* detail::boxOnHeap(detail::NumberValue value);
  friend Object* detail::newObjectFor(detail::TagBits bits);

  template <class... Lifetime>
  ARC_DETAIL_INLINE explicit Number(detail::NumberValue value, Lifetime... lifetime) noexcept
      : Object(lifetime...), kind_(value.kind), bits_(value.bits) {}

  Kind kind_;
  std::uint64_t bits_;
};

template <> struct detail::StandIn<Number> {
  ARC_DETAIL_INLINE static Number* make(TagBits bits, StandInPlace& place) noexcept {
    static_assert(sizeof(Number) <= sizeof place);
    return ::new (place.bytes) Number(numberIn(bits), Immortal());
  }
};

// One overload for each promoted type, so that whatever converts to a number can be boxed.

ARC_DETAIL_INLINE Number* box(long long value) {
  return detail::boxValue({detail::NumberKind::Signed, static_cast<std::uint64_t>(value)});
}
ARC_DETAIL_INLINE Number* box(unsigned long long value) {
  using Kind = detail::NumberKind;
  return detail::boxValue({value >> 63 ? Kind::Unsigned : Kind::Signed, value});
}
ARC_DETAIL_INLINE Number* box(double value) {
  return detail::boxValue({detail::NumberKind::Double, __builtin_bit_cast(std::uint64_t, value)});
}
ARC_DETAIL_INLINE Number* box(int value) { return box(static_cast<long long>(value)); }
ARC_DETAIL_INLINE Number* box(long value) { return box(static_cast<long long>(value)); }
ARC_DETAIL_INLINE Number* box(unsigned value) { return box(static_cast<long long>(value)); }
ARC_DETAIL_INLINE Number* box(unsigned long value) {
  return box(static_cast<unsigned long long>(value));
}
ARC_DETAIL_INLINE Number* box(long double value) { return box(static_cast<double>(value)); }

template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
ARC_DETAIL_INLINE Number* box(Enum value) {
  return arc::box(static_cast<std::underlying_type_t<Enum>>(value));
}

} // namespace arc
