// arc::String, an immutable run of bytes, and its literals.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/object.h>
#include <arc/runtime/tagged.h>

#include <cstddef>
#include <new>
#include <string>
#include <string_view>

namespace arc {
namespace detail {

inline constexpr std::size_t longestTaggedString = 7;
inline constexpr int stringLengthShift = 59;

/// The text must be short enough.
ARC_DETAIL_INLINE constexpr TagBits tagFor(const char* text, std::size_t length) noexcept {
  TagBits bytes = 0;
  for (std::size_t index = 0; index < length; ++index)
    bytes |= TagBits{static_cast<unsigned char>(text[index])} << 8 * index;
  return stringTag | length << stringLengthShift | bytes << payloadShift;
}

/// The runtime's way to a string's bytes, which for a stand-in do not outlive it.
struct StringAccess;
template <char... bytes> union StringLiteral;

} // namespace detail

// What the library defines takes no standard types, so that any standard library can call it.
class ARC_DETAIL_EXPORT String final : public Object {
public:
  String(const String&) = delete;
  String& operator=(const String&) = delete;

  static String* from(std::string_view text) { return join(text.data(), text.size(), "", 0); }

  /// In bytes.
  ARC_DETAIL_INLINE std::size_t length() const noexcept { return length_; }
  std::string str() const { return {text_, length_}; }

  /// Nil counts as empty in these three.
  bool hasPrefix(const String* prefix) const noexcept;
  bool hasSuffix(const String* suffix) const noexcept;
  String* appending(const String* suffix) const;
  /// As much of the range as lies within the string.
  String* substring(std::size_t start, std::size_t count = std::string_view::npos) const;

  /// Negative, zero or positive, by unsigned bytes.
  int compare(const String* other) const noexcept;
  bool isEqual(const Object* other) const noexcept;
  std::size_t hash() const noexcept;
  String* description() const noexcept;

  String* copy() const noexcept {
    if (length_ <= detail::longestTaggedString)
      return reinterpret_cast<String*>(detail::tagFor(text_, length_));
    return arc::retain(const_cast<String*>(this));
  }

  ~String() override;
  /// The bytes follow the object, so its size is not the allocation's.
  // NOLINTNEXTLINE(misc-new-delete-overloads): only allocate() makes one.
  static void operator delete(void* memory) noexcept { ::operator delete(memory); }

private:
  friend struct detail::StandIn<String>;
  friend struct detail::StringAccess;
  template <char... bytes> friend union detail::StringLiteral;
  friend Object* detail::newObjectFor(detail::TagBits bits);

  template <class... Lifetime>
  ARC_DETAIL_INLINE constexpr String(const char* text, std::size_t length,
                                     Lifetime... lifetime) noexcept
      : Object(lifetime...), text_(text), length_(length) {}

  static String* join(const char* head, std::size_t headLength, const char* tail,
                      std::size_t tailLength);
  static String* allocate(std::string_view head, std::string_view tail);

  const char* text_;
  std::size_t length_;
};

namespace detail {

struct StringAccess {
  ARC_DETAIL_INLINE static std::string_view view(const String* string) noexcept {
    return {string->text_, string->length_};
  }
};

template <> struct StandIn<String> {
  ARC_DETAIL_INLINE static String* make(TagBits bits, StandInPlace& place) noexcept {
    static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);
    static_assert(sizeof(String) + sizeof bits <= sizeof place);
    const TagBits bytes = bits >> payloadShift;
    void* text = __builtin_memcpy(place.bytes + sizeof(String), &bytes, sizeof bytes);
    return ::new (place.bytes) String(static_cast<const char*>(text),
                                      bits >> stringLengthShift & longestTaggedString, Immortal());
  }
};

/// Ready before any code runs, and never destroyed.
template <char... bytes> union StringLiteral {
  static constexpr char text[] = {bytes...};
  static StringLiteral instance;

  constexpr StringLiteral() noexcept : string(text, sizeof text, Immortal()) {}
  ~StringLiteral() {} // NOLINT(modernize-use-equals-default): that would be deleted.

  String string;
};
template <char... bytes> StringLiteral<bytes...> StringLiteral<bytes...>::instance;

} // namespace detail

ARC_DETAIL_INLINE String* box(std::string_view text) { return String::from(text); }
ARC_DETAIL_INLINE String* box(const char* text) { return text ? String::from(text) : nullptr; }

} // namespace arc
