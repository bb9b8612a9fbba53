// Retain, release and strong stores on plain pointers. Nil and tagged values pass through.
#pragma once

#include <arc/runtime/bias.h>
#include <arc/runtime/config.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/object.h>
#include <arc/runtime/word.h>

#include <cstddef>

namespace arc {
namespace detail {

ARC_DETAIL_EXPORT void retainSlowly(const Object* object) noexcept;

/// `seen` is the word as the caller loaded it, with acquire.
ARC_DETAIL_EXPORT void releaseSlowly(const Object* object, Word seen) noexcept;

/// A release that tells ThreadSanitizer of its ordering, for code that is never instrumented.
ARC_DETAIL_EXPORT void releaseVisibly(const Object* object) noexcept;

// Inline are the objects that are biased to this thread, have no other flag, and stay alive.

ARC_DETAIL_INLINE bool retainIfBiased(const Object* object, Word seen) noexcept {
  Word raised = 0;
  return !__builtin_add_overflow(seen, oneReference, &raised) &&
         storeIfBiased(static_cast<BiasTag>(seen), ObjectAccess::word(object), raised);
}

ARC_DETAIL_INLINE void retainObject(const Object* object) noexcept {
  const Word seen = __atomic_load_n(ObjectAccess::word(object), __ATOMIC_RELAXED);
  if (ARC_DETAIL_UNLIKELY(!retainIfBiased(object, seen)))
    retainSlowly(object);
}

ARC_DETAIL_INLINE bool releaseIfNotLast(const Object* object, Word seen) noexcept {
  return seen >= 2 * oneReference &&
         storeIfBiased(static_cast<BiasTag>(seen), ObjectAccess::word(object), seen - oneReference);
}

/// Does nothing and gives false unless that is quick to tell.
ARC_DETAIL_INLINE bool releaseIfNotLast(const Object* object) noexcept {
  return releaseIfNotLast(object, __atomic_load_n(ObjectAccess::word(object), __ATOMIC_RELAXED));
}

ARC_DETAIL_INLINE void releaseObject(const Object* object) noexcept {
#ifdef ARC_DETAIL_IN_LIBRARY
  releaseVisibly(object);
#else
  const Word seen = __atomic_load_n(ObjectAccess::word(object), __ATOMIC_ACQUIRE);
  if (!releaseIfNotLast(object, seen))
    releaseSlowly(object, seen);
#endif
}

// These choose between Object's counting and another library's. Like objectOf(), they are not
// constexpr.

template <class T> ARC_DETAIL_INLINE void retainPointee(const T* pointer) noexcept {
  if constexpr (isForeign<T>)
    detail::retainForeign(detail::rootOf(pointer));
  else
    retainObject(marker::upcast(pointer, 0));
}

template <class T> ARC_DETAIL_INLINE void releasePointee(const T* pointer) noexcept {
  if constexpr (isForeign<T>)
    detail::releaseForeign(detail::rootOf(pointer));
  else
    releaseObject(marker::upcast(pointer, 0));
}

template <class T>
ARC_DETAIL_INLINE bool releasePointeeIfNotLast([[maybe_unused]] const T* pointer) noexcept {
  if constexpr (isForeign<T>)
    return false;
  else
    return releaseIfNotLast(marker::upcast(pointer, 0));
}

} // namespace detail

/// Adds a reference.
template <class T> ARC_DETAIL_INLINE constexpr T* retain(T* pointer) noexcept {
  if (pointer && detail::isUntagged(pointer))
    detail::retainPointee(pointer);
  return pointer;
}
ARC_DETAIL_INLINE constexpr std::nullptr_t retain(std::nullptr_t) noexcept { return nullptr; }

/// Gives up a reference. The last one destroys the object.
template <class T> ARC_DETAIL_INLINE constexpr void release(T* pointer) noexcept {
  if (pointer && detail::isUntagged(pointer))
    detail::releasePointee(pointer);
}
ARC_DETAIL_INLINE constexpr void release(std::nullptr_t) noexcept {}

/// Gives an owned pointer that a slot may keep. Every slot takes a plain pointer through an
/// unqualified call of this, so a class whose objects must first move to the heap overloads it.
template <class T> ARC_DETAIL_INLINE constexpr T* retainBlock(T* pointer) noexcept {
  return arc::retain(pointer);
}

namespace detail {

/// Stores an owned value. The old one goes last, because its destructor may look at the slot.
template <class T>
ARC_DETAIL_INLINE constexpr T*& storeOwned(T*& slot, NonDeduced<T>* owned) noexcept {
  T* old = slot;
  slot = owned;
  arc::release(old);
  return slot;
}

} // namespace detail

/// Retains the value, stores it, and releases what the slot held.
template <class T>
ARC_DETAIL_INLINE constexpr T*&
storeStrong(T*& slot, detail::NonDeduced<T>* value) noexcept(noexcept(retainBlock(value))) {
  return detail::storeOwned(slot, retainBlock(value));
}

} // namespace arc
