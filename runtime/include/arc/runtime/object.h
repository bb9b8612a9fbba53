// arc::Object, the root of every managed class.
#pragma once

#include <arc/runtime/allocation.h>
#include <arc/runtime/bias.h>
#include <arc/runtime/config.h>
#include <arc/runtime/hooks.h>
#include <arc/runtime/word.h>

#include <cstddef>
#include <new>

namespace arc {

class Object;

/// Selects the constructor of an object that counting never destroys.
struct Immortal {
  explicit Immortal() = default;
};

/// Selects the constructor of an object that dies with its scope. It may be retained and weakly
/// referred to, but every retain must have been released by then.
struct OnStack {
  explicit OnStack() = default;
};

namespace detail {

struct ObjectAccess;

/// Called by ~Object when weak or strong references remain, or the object is still watched.
ARC_DETAIL_EXPORT void settleReferences(const Object* object) noexcept;

} // namespace detail

class ARC_DETAIL_EXPORT Object {
public:
  ARC_DETAIL_INLINE constexpr Object() noexcept
      : arcWord_(__builtin_is_constant_evaluated() ? detail::oneReference : detail::newWord) {
    ARC_DETAIL_CONSTRUCTED(this);
  }
  ARC_DETAIL_INLINE constexpr Object(const Object&) noexcept : Object() {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): the count belongs to the identity.
  ARC_DETAIL_INLINE Object& operator=(const Object&) noexcept { return *this; }

  ARC_DETAIL_INLINE virtual ~Object() {
    const detail::Word word = __atomic_load_n(&arcWord_, __ATOMIC_ACQUIRE);
    if (ARC_DETAIL_UNLIKELY((word & (detail::countMask | detail::weakFlags |
                                     detail::watchedFlag)) != detail::oneReference))
      detail::settleReferences(this);
  }

  ARC_DETAIL_INLINE static void* operator new(std::size_t size) { return detail::allocate(size); }
  ARC_DETAIL_INLINE static void operator delete(void* memory, std::size_t size) noexcept {
    detail::deallocate(memory, size);
  }

  static void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return detail::allocateOrNull(size);
  }
  static void operator delete(void* memory, const std::nothrow_t&) noexcept {
    detail::deallocateUnsized(memory);
  }

  static void* operator new(std::size_t size, std::align_val_t alignment) {
    return ::operator new(size, alignment);
  }
  static void operator delete(void* memory, std::align_val_t alignment) noexcept {
    ::operator delete(memory, alignment);
  }

  static void* operator new(std::size_t size, std::align_val_t alignment,
                            const std::nothrow_t& tag) noexcept {
    return ::operator new(size, alignment, tag);
  }
  static void operator delete(void* memory, std::align_val_t alignment,
                              const std::nothrow_t&) noexcept {
    ::operator delete(memory, alignment);
  }

protected:
  ARC_DETAIL_INLINE constexpr explicit Object(Immortal) noexcept
      : arcWord_(detail::immortalCount) {}
  ARC_DETAIL_INLINE explicit Object(OnStack) noexcept : Object() { arcWord_ |= detail::stackFlag; }

  // The runtime calls the non-const form, so a class may override either one. It knows their
  // places in the vtable.

  /// False stops the program when the object is stored in a weak slot.
  virtual bool allowsWeakReference() const { return true; }
  virtual bool allowsWeakReference() {
    return static_cast<const Object*>(this)->allowsWeakReference();
  }

  /// False makes a weak read give nil. The object is held during the call, and no lock is.
  virtual bool retainWeakReference() const { return true; }
  virtual bool retainWeakReference() {
    return static_cast<const Object*>(this)->retainWeakReference();
  }

private:
  friend struct detail::ObjectAccess;

  mutable detail::Word arcWord_;
};

using id = Object*;
inline constexpr std::nullptr_t nil = nullptr;

/// The runtime's way in, which keeps these names out of the scope of users' classes.
struct detail::ObjectAccess {
  ARC_DETAIL_INLINE static Word* word(const Object* object) noexcept { return &object->arcWord_; }
  static bool allowsWeakReference(Object* object) { return object->allowsWeakReference(); }
  static bool retainWeakReference(Object* object) { return object->retainWeakReference(); }
};

} // namespace arc
