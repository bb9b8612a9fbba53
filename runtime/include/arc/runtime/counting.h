// Retain, release and strong stores on plain pointers. Nil and tagged values pass through.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/object.h>

#include <cstddef>

namespace arc {
namespace detail {

/// Keeps a negative count, immortal or just overflowed, well inside the negative range.
ARC_DETAIL_EXPORT void pinCount(const Object* object) noexcept;

/// Destroys an object whose last reference is gone, or queues it if destructors are nested deeply.
ARC_DETAIL_EXPORT void destroy(const Object* object) noexcept;

ARC_DETAIL_INLINE void retainObject(const Object* object) noexcept {
  // Relaxed: the caller already holds the object, so there is nothing to publish or to see.
  if (ARC_DETAIL_UNLIKELY(
          __atomic_add_fetch(ObjectAccess::word(object), oneReference, __ATOMIC_RELAXED) < 0))
    pinCount(object);
}

/// Gives up one reference, and says whether it was the last. Each owner releases its writes, and
/// the last one acquires them all for the destructor.
ARC_DETAIL_INLINE bool dropReference(const Object* object) noexcept {
  Word* word = ObjectAccess::word(object);
  const Word seen = __atomic_load_n(word, __ATOMIC_ACQUIRE);
  // No other thread can reach the object of a sole owner unless it has a weak cell.
  if (seen == oneReference)
    return true;
  return seen >= 0 && __atomic_fetch_sub(word, oneReference, __ATOMIC_ACQ_REL) < 2 * oneReference;
}

ARC_DETAIL_INLINE void releaseObject(const Object* object) noexcept {
  if (dropReference(object))
    destroy(object);
}

} // namespace detail

/// Adds a reference.
template <class T> ARC_DETAIL_INLINE constexpr T* retain(T* pointer) noexcept {
  if (pointer && detail::isUntagged(pointer))
    detail::retainObject(arc::objectOf(pointer));
  return pointer;
}
ARC_DETAIL_INLINE constexpr std::nullptr_t retain(std::nullptr_t) noexcept { return nullptr; }

/// Gives up a reference. The last one destroys the object.
template <class T> ARC_DETAIL_INLINE constexpr void release(T* pointer) noexcept {
  if (pointer && detail::isUntagged(pointer))
    detail::releaseObject(arc::objectOf(pointer));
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
