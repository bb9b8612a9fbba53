// Strings on the heap, and what can be done with any string.
#include "Hash.h"

#include <arc/runtime/handoff.h>
#include <arc/runtime/string.h>
#include <arc/runtime/values.h>

#include <algorithm>
#include <cstring>

namespace arc {
namespace {

/// The bytes of an argument, which may be tagged or nil.
class Bytes {
public:
  explicit Bytes(const String* string) : untagged_(string) {
    if (string)
      view = detail::StringAccess::view(untagged_.operator->());
  }

  std::string_view view;

private:
  detail::Untagged<const String> untagged_;
};

void concatenate(char* to, std::string_view head, std::string_view tail) {
  std::copy(tail.begin(), tail.end(), std::copy(head.begin(), head.end(), to));
}

} // namespace

String::~String() = default;

String* String::allocate(std::string_view head, std::string_view tail) {
  const std::size_t length = head.size() + tail.size();
  auto* memory = static_cast<char*>(::operator new(sizeof(String) + length));
  concatenate(memory + sizeof(String), head, tail);
  return ::new (memory) String(memory + sizeof(String), length);
}

String* String::join(const char* head, std::size_t headLength, const char* tail,
                     std::size_t tailLength) {
  const std::size_t length = headLength + tailLength;
  if (length > detail::longestTaggedString)
    return autoreleaseReturnValue(allocate({head, headLength}, {tail, tailLength}));
  char text[detail::longestTaggedString] = {};
  concatenate(text, {head, headLength}, {tail, tailLength});
  return reinterpret_cast<String*>(detail::tagFor(text, length));
}

bool String::hasPrefix(const String* prefix) const noexcept {
  const Bytes part(prefix);
  return part.view.size() <= length_ && std::equal(part.view.begin(), part.view.end(), text_);
}

bool String::hasSuffix(const String* suffix) const noexcept {
  const Bytes part(suffix);
  return part.view.size() <= length_ &&
         std::equal(part.view.begin(), part.view.end(), text_ + length_ - part.view.size());
}

String* String::appending(const String* suffix) const {
  const Bytes tail(suffix);
  return join(text_, length_, tail.view.data(), tail.view.size());
}

String* String::substring(std::size_t start, std::size_t count) const {
  start = std::min(start, length_);
  return from({text_ + start, std::min(count, length_ - start)});
}

int String::compare(const String* other) const noexcept {
  return other ? detail::StringAccess::view(this).compare(Bytes(other).view) : 1;
}

bool String::isEqual(const Object* other) const noexcept {
  const String* string = detail::asString(other);
  return string && detail::StringAccess::view(this) == Bytes(string).view;
}

std::size_t String::hash() const noexcept {
  std::uint64_t combined = detail::scramble(length_);
  for (std::size_t offset = 0; offset < length_; offset += sizeof combined) {
    std::uint64_t chunk = 0;
    std::memcpy(&chunk, text_ + offset, std::min(sizeof chunk, length_ - offset));
    combined = detail::scramble(combined + chunk);
  }
  return combined;
}

String* String::description() const noexcept { return autoreleaseReturnValue(copy()); }

} // namespace arc
