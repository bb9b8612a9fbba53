// How optimised code passes a reference on, where the literal translation retains and releases.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/strong.h>

#include <cstddef>

// On an inline function that skips the hand-off. Its symbol then differs from that of any copy that
// another file made with another convention.
#define ARC_OWNED_RESULT __attribute__((abi_tag("arcOwned")))
#define ARC_BORROWED_RESULT __attribute__((abi_tag("arcBorrowed")))
// On a constructor that takes an arc::Offer. Only its caller's code knows which kind each one is.
#define ARC_TAKES_OFFERS __attribute__((always_inline))

namespace arc {

namespace qualified {
/// Gives the reference of a local that is not used again, and leaves nil for its guard.
template <class T> ARC_DETAIL_INLINE T* take(T*& variable) noexcept {
  T* owned = variable;
  variable = nullptr;
  return owned;
}
template <class T> ARC_DETAIL_INLINE T* take(Strong<T>& variable) noexcept {
  return arc::retain(static_cast<Strong<T>&&>(variable));
}

/// Lets a store take the temporary's reference, unless the store runs a destructor.
template <class T>
ARC_DETAIL_INLINE constexpr detail::Donation<T> donate(Strong<T>&& temporary) noexcept {
  return {temporary};
}
} // namespace qualified

template <class T, class U>
ARC_DETAIL_INLINE constexpr Strong<T>& storeStrong(Strong<T>& slot,
                                                   detail::Donation<U> value) noexcept {
  return slot = value;
}
template <class T, class U>
ARC_DETAIL_INLINE constexpr T*& storeStrong(T*& slot, detail::Donation<U> value) noexcept {
  return value.storeIn(slot);
}

/// A constructor's parameter, whose field takes over the reference of a donated argument.
template <class T> class Offer {
public:
  ARC_DETAIL_INLINE Offer(std::nullptr_t) noexcept {}
  template <class U, class = detail::IfConverts<U, T>>
  ARC_DETAIL_INLINE Offer(U* pointer) noexcept : pointer_(pointer) {}

  /// So that a trait gives the answer that it would for the plain pointer.
  template <class Other, class = std::enable_if_t<std::is_class_v<detail::Bare<Other>> &&
                                                  std::is_convertible_v<Other, T*>>>
  ARC_DETAIL_INLINE Offer(Other&& other) : pointer_(static_cast<Other&&>(other)) {}

  /// The caller's temporary keeps the reference until the field takes it, so that it is released
  /// in its own turn if a later argument throws.
  template <class U>
  ARC_DETAIL_INLINE Offer(detail::Donation<U> argument) noexcept
      : pointer_(argument.temporary.get()), donor_(&argument.temporary) {}

  ARC_DETAIL_INLINE T* get() const noexcept { return pointer_; }
  ARC_DETAIL_INLINE T* take() const noexcept {
    if (!donor_)
      return arc::retain(pointer_);
    __builtin_memset(donor_, 0, sizeof(Strong<T>));
    return pointer_;
  }

private:
  T* pointer_ = nullptr;
  /// A Strong of T or of a derived class.
  void* donor_ = nullptr;
};

namespace qualified {
template <class T> ARC_DETAIL_INLINE T* load(Offer<T> offer) noexcept { return offer.get(); }
template <class T> ARC_DETAIL_INLINE T* take(Offer<T> offer) noexcept { return offer.take(); }
} // namespace qualified

} // namespace arc
