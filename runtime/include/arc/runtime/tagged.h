// Tagged pointers, which hold a small Number or String in place of an address.
//
//   63 62 61  59 58                     3 2   0
//   [1  0 |length|  up to 7 bytes        | 000 ]   a string, its first byte lowest
//   [1  1  0 |  58 bits, signed          | 000 ]   an integer
//   [1  1  1 |  the top 58 bits          | 000 ]   a double whose other six are zero
//
// No object is behind one, so it is never followed. An object that stands in for it is.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/object.h>

#include <cstdint>
#include <type_traits>

namespace arc {

class Number;
class String;

template <> inline constexpr bool mayBeTagged<Number> = true;
template <> inline constexpr bool mayBeTagged<String> = true;

namespace detail {

using TagBits = std::uint64_t;

inline constexpr int payloadShift = 3;
inline constexpr TagBits stringTag = TagBits{0b100} << 61;
inline constexpr TagBits integerTag = TagBits{0b110} << 61;
inline constexpr TagBits doubleTag = TagBits{0b111} << 61;

ARC_DETAIL_INLINE TagBits bitsOf(const void* pointer) noexcept {
  return reinterpret_cast<TagBits>(pointer);
}
ARC_DETAIL_INLINE constexpr bool isTag(TagBits bits) noexcept { return bits >= stringTag; }
ARC_DETAIL_INLINE constexpr bool isNumberTag(TagBits bits) noexcept { return bits >= integerTag; }

/// Room for a stand-in, which is never counted or destroyed.
struct StandInPlace {
  alignas(Object) unsigned char bytes[sizeof(Object) + 24];
};

/// Makes the stand-in for a tagged T*. Number and String specialise it, to be inlined.
template <class T> struct StandIn;
template <> struct StandIn<Object> {
  ARC_DETAIL_EXPORT static Object* make(TagBits bits, StandInPlace& place) noexcept;
};

/// An ordinary object with a tagged pointer's value. The caller owns it.
ARC_DETAIL_EXPORT Object* newObjectFor(TagBits bits);
/// The same, autoreleased.
ARC_DETAIL_EXPORT Object* pooledObjectFor(TagBits bits);

/// A pointer that can be followed for as long as this temporary lives.
template <class T> class Untagged {
public:
  ARC_DETAIL_INLINE Untagged(T* pointer) noexcept : pointer_(pointer) {}
  Untagged(const Untagged&) = delete;
  Untagged& operator=(const Untagged&) = delete;
  ARC_DETAIL_INLINE ~Untagged() {
    if (ARC_DETAIL_UNLIKELY(made_))
      releaseObject(made_);
  }

  /// No member of Number or String lets `this` escape, so the stack will do.
  ARC_DETAIL_INLINE T* operator->() noexcept {
    const TagBits bits = bitsOf(pointer_);
    return isTag(bits) ? StandIn<std::remove_cv_t<T>>::make(bits, place_) : pointer_;
  }

  /// For the built-in `*`, which typeid needs in order to notice nil. Whoever gets the reference
  /// may keep its address in a slot, so this object is on the heap.
  ARC_DETAIL_INLINE operator T*() {
    if (isTag(bitsOf(pointer_)))
      pointer_ = static_cast<T*>(made_ = newObjectFor(bitsOf(pointer_)));
    return pointer_;
  }

  template <class Member> ARC_DETAIL_INLINE auto operator->*(Member member) noexcept {
    return [object = operator->(), member](auto&&... arguments) -> decltype(auto) {
      return (object->*member)(static_cast<decltype(arguments)>(arguments)...);
    };
  }

private:
  T* pointer_;
  Object* made_ = nullptr;
  StandInPlace place_;
};

/// What `->` is applied to in place of a T*.
template <class T>
using Followed = std::conditional_t<mayBeTagged<std::remove_cv_t<T>>, Untagged<T>, T*>;

} // namespace detail

/// Lets `->`, `*` and `->*` follow a pointer that may be tagged, to the end of the full expression.
template <class T> ARC_DETAIL_INLINE constexpr detail::Followed<T> untag(T* pointer) noexcept {
  return pointer;
}

/// For a reference that outlives its full expression: a tagged value gives an autoreleased object.
template <class T> ARC_DETAIL_INLINE constexpr T* untagInPool(T* pointer) {
  if constexpr (mayBeTagged<std::remove_cv_t<T>>)
    if (detail::isTag(detail::bitsOf(pointer)))
      return static_cast<T*>(detail::pooledObjectFor(detail::bitsOf(pointer)));
  return pointer;
}

} // namespace arc
