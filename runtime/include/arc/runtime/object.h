// arc::Object, and the one word that holds its count and state.
//
//   63            32 31                    3     2      1       0
//   [ signed count  |  first weak cell, or 0  | free | stack | dying ]
//
//   live      count > 0. It starts at 1, the reference that `new` gives.
//   dropped   count = 0, between the last release and destroy(). Weak reads already fail.
//   dying     The flag is set, the weak cells are gone, and the count is 1 again, so that the
//             destructor can retain and release `this`. It must be 1 when ~Object runs.
//   stack     Its scope owns the first reference and never releases it.
//   immortal  count < 0: made so, or pinned there by an overflow. Releases do nothing.
#pragma once

#include <arc/runtime/allocation.h>
#include <arc/runtime/config.h>

#include <cstddef>
#include <cstdint>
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

using Word = std::int64_t;

inline constexpr Word dyingFlag = 1;
inline constexpr Word stackFlag = 2;
inline constexpr Word weakCellMask = 0xFFFF'FFF8;
inline constexpr Word oneReference = Word{1} << 32;
/// Far from both ends of the negative range, so that racing updates cannot leave it.
inline constexpr Word immortalCount = -(Word{3} << 61);

struct ObjectAccess;

/// Called by ~Object when weak or strong references remain.
ARC_DETAIL_EXPORT void settleReferences(const Object* object) noexcept;

} // namespace detail

/// The root of every managed class.
class ARC_DETAIL_EXPORT Object {
public:
  ARC_DETAIL_INLINE constexpr Object() noexcept : arcWord_(detail::oneReference) {}
  ARC_DETAIL_INLINE constexpr Object(const Object&) noexcept : arcWord_(detail::oneReference) {}
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): the count belongs to the identity.
  ARC_DETAIL_INLINE Object& operator=(const Object&) noexcept { return *this; }

  ARC_DETAIL_INLINE virtual ~Object() {
    const detail::Word word = __atomic_load_n(&arcWord_, __ATOMIC_ACQUIRE);
    if (ARC_DETAIL_UNLIKELY((word & ~(detail::dyingFlag | detail::stackFlag)) !=
                            detail::oneReference))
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
  ARC_DETAIL_INLINE constexpr explicit Object(OnStack) noexcept
      : arcWord_(detail::oneReference | detail::stackFlag) {}

  // The runtime calls the non-const form, so a class may override either one.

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
