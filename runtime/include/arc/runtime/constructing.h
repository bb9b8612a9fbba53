// `constructing<T>() >> new T(...)` lets the runtime name T if the constructor throws after a
// strong reference to `this` has escaped. By then the object no longer knows its class.
#pragma once

#include <arc/runtime/config.h>

namespace arc {
namespace detail {

/// The signature of the innermost active constructing<T>(), which spells T even without RTTI.
ARC_DETAIL_EXPORT extern ARC_DETAIL_THREAD_LOCAL const char* constructingSignature;

class Construction {
public:
  ARC_DETAIL_INLINE explicit Construction(const char* signature) noexcept
      : outer_(constructingSignature) {
    constructingSignature = signature;
  }
  Construction(const Construction&) = delete;
  Construction& operator=(const Construction&) = delete;
  ARC_DETAIL_INLINE ~Construction() { finish(); }

  /// Finishes at once, because the object may be an argument of an enclosing `new`.
  template <class T> ARC_DETAIL_INLINE T* operator>>(T* object) noexcept {
    finish();
    return object;
  }

private:
  ARC_DETAIL_INLINE void finish() noexcept {
    if (active_)
      constructingSignature = outer_;
    active_ = false;
  }

  const char* outer_;
  bool active_ = true;
};

} // namespace detail

template <class T> ARC_DETAIL_INLINE detail::Construction constructing() noexcept {
  return detail::Construction(static_cast<const char*>(__PRETTY_FUNCTION__));
}

} // namespace arc
