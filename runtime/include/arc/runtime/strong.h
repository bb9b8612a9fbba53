// Strong<T>: a strong slot that C++ itself copies, moves and destroys.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/counting.h>
#include <arc/runtime/managed.h>
#include <arc/runtime/moved_slots.h>
#include <arc/runtime/tagged.h>

#include <cstddef>
#include <typeindex> // The lightest header that declares std::hash.

namespace arc {

template <class T> class Strong;
/// The second parameter is for a specialisation that serves other libraries' classes.
template <class T, class = void> class Weak;

namespace qualified {
template <class T> ARC_DETAIL_INLINE constexpr Strong<T> adopt(T* owned) noexcept;
} // namespace qualified
template <class T> ARC_DETAIL_INLINE constexpr T* retain(Strong<T>&& slot) noexcept;
template <class T> ARC_DETAIL_INLINE constexpr T* loadWeakRetained(const Weak<T>& slot) noexcept;

namespace detail {

/// True of blocks. An argument's temporary may hold one that is still on the stack, so a copy or a
/// move of a slot must be ready to take it to the heap.
template <class T> inline constexpr bool mayBeOnStack = false;

template <class T> void acceptSlot(const Strong<T>*);
template <class Value, class = void> inline constexpr bool isStrong = false;
template <class Value>
inline constexpr bool isStrong<Value, decltype(detail::acceptSlot(somePointer<Value>()))> = true;

/// Well-formed if Handle is a class, other than a slot, with a conversion to a plain T*. What
/// another library's handle gives could be owned or borrowed. The cheapest test comes first.
template <class Handle, class T, class Class = std::remove_reference_t<Handle>,
          class = std::enable_if_t<std::is_class_v<Class> && !isStrong<Class>>,
          class = decltype(detail::acceptPointer<T>(+std::declval<Handle>())),
          class = std::enable_if_t<!isForeign<T> && std::is_convertible_v<Handle, T*>>>
void acceptHandle();

/// Gives an owned pointer to what the handle converts to. It is in <arc/runtime/handoff.h>.
template <class T, class Handle> constexpr T* claimConverted(Handle&& handle);

/// The temporary that holds a value while it is stored.
template <class U> struct Donation {
  /// The old value's destructor could clear the slot, so through that the temporary stays held.
  template <class T> ARC_DETAIL_INLINE constexpr T*& storeIn(T*& slot) const noexcept {
    if (slot && !(detail::isUntagged(slot) && detail::releasePointeeIfNotLast(slot)))
      return detail::storeOwned(slot, arc::retain(temporary.get()));
    return slot = arc::retain(static_cast<Strong<U>&&>(temporary));
  }

  Strong<U>& temporary;
};

/// It is in <arc/lowered/late_moves.h>.
template <class Source> class PendingMove;

/// Strong's one friend. A function or a template would be declared again by each instantiation, and
/// compilers compare each such declaration with all the earlier ones.
struct StrongAccess {
  template <class T> ARC_DETAIL_INLINE static constexpr Strong<T> adopt(T* owned) noexcept {
    return Strong<T>(typename Strong<T>::Adopted(), owned);
  }
  template <class T> ARC_DETAIL_INLINE static constexpr T* take(Strong<T>& slot) noexcept {
    return slot.take();
  }
  template <class T>
  ARC_DETAIL_INLINE static constexpr void store(Strong<T>& slot, T* owned) noexcept {
    detail::storeOwned(slot.pointer_, owned);
  }
};

/// A value that a new slot gets later, from whoever holds it now.
template <class U, class Holder> struct Promised {
  U* pointer;
  Holder& holder;
};

} // namespace detail

template <class T> class Strong {
public:
  using element_type = T; // NOLINT(readability-identifier-naming): for std::pointer_traits.

  ARC_DETAIL_INLINE constexpr Strong() noexcept : pointer_(nullptr) {}
  ARC_DETAIL_INLINE constexpr Strong(std::nullptr_t) noexcept : pointer_(nullptr) {}

  template <class U, class = detail::IfConverts<U, T>>
  ARC_DETAIL_INLINE constexpr Strong(U* pointer) noexcept(noexcept(retainBlock(pointer)))
      : pointer_(retainBlock(pointer)) {}

  ARC_DETAIL_INLINE constexpr Strong(const Strong& other) noexcept : pointer_(other.share()) {}

  ARC_DETAIL_INLINE constexpr Strong(Strong&& other) noexcept : pointer_(other.take()) {}

  template <class U, class = detail::IfConverts<U, T>>
  ARC_DETAIL_INLINE constexpr Strong(const Strong<U>& other) noexcept
      : pointer_(arc::retain(other.get())) {}

  template <class U, class = detail::IfConverts<U, T>>
  ARC_DETAIL_INLINE constexpr Strong(Strong<U>&& other) noexcept
      : pointer_(arc::retain(static_cast<Strong<U>&&>(other))) {}

  template <class U, class = detail::IfConverts<U, T>>
  ARC_DETAIL_INLINE constexpr Strong(const Weak<U>& other) noexcept
      : pointer_(arc::loadWeakRetained(other)) {}

  /// The library could not reach a slot through the handle's own conversion, as that makes two.
  template <class Handle, class = decltype(detail::acceptHandle<Handle, T>())>
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): acceptHandle rules slots out.
  constexpr Strong(Handle&& handle)
      : pointer_(detail::claimConverted<T>(static_cast<Handle&&>(handle))) {}

  template <class U, class Holder, class = detail::IfConverts<U, T>>
  Strong(detail::Promised<U, Holder> value) noexcept : pointer_(nullptr) {
    value.holder.template fillAtEnd<T>(pointer_, value.pointer);
  }

  // The destructor that this sets off finds the slot nil, not dangling.
  ARC_DETAIL_INLINE ARC_DETAIL_CONSTEXPR_DESTRUCTOR ~Strong() {
    if (isCounted())
      detail::storeOwned(pointer_, nullptr);
  }

  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it retains before it releases.
  ARC_DETAIL_INLINE constexpr Strong& operator=(const Strong& other) noexcept {
    detail::storeOwned(pointer_, other.share());
    return *this;
  }

  /// Everything else that converts to a Strong is assigned through this.
  ARC_DETAIL_INLINE constexpr Strong& operator=(Strong&& other) noexcept {
    detail::storeOwned(pointer_, other.take());
    return *this;
  }

  template <class U>
  ARC_DETAIL_INLINE constexpr Strong& operator=(detail::Donation<U> value) noexcept {
    value.storeIn(pointer_);
    return *this;
  }

  /// A conversion would be made before this slot has been found.
  template <class Source>
  ARC_DETAIL_INLINE constexpr Strong& operator=(detail::PendingMove<Source>&& value) {
    *this = value.take();
    return *this;
  }

  ARC_DETAIL_INLINE constexpr T* get() const noexcept { return pointer_; }
  ARC_DETAIL_INLINE constexpr operator T*() const& noexcept { return pointer_; }
  /// The slot keeps its value, unless a temporary holds that for the call.
  ARC_DETAIL_INLINE constexpr operator T*() && noexcept {
    T* const value = pointer_;
    if (!__builtin_is_constant_evaluated() && ARC_DETAIL_UNLIKELY(detail::newestMovedSlot) &&
        detail::isMovedSlot(this, value))
      detail::storeOwned(pointer_, nullptr);
    return value;
  }
  ARC_DETAIL_INLINE constexpr detail::Followed<T> operator->() const noexcept { return pointer_; }
  ARC_DETAIL_INLINE constexpr T& operator*() const noexcept { return *arc::untagInPool(pointer_); }

  /// A slot that holds a block can be called.
  template <class... Arguments, class Callee = T>
  ARC_DETAIL_INLINE auto operator()(Arguments&&... arguments) const
      -> decltype(detail::somePointer<Callee>()->callHolding(
          static_cast<Arguments&&>(arguments)...)) {
    return pointer_->callHolding(static_cast<Arguments&&>(arguments)...);
  }

  ARC_DETAIL_INLINE constexpr void swap(Strong& other) noexcept {
    T* mine = take();
    pointer_ = other.take();
    other.pointer_ = mine;
  }

private:
  friend struct detail::StrongAccess;

  struct Adopted {
    explicit Adopted() = default;
  };
  ARC_DETAIL_INLINE constexpr Strong(Adopted, T* owned) noexcept : pointer_(owned) {}

  /// All that a constant can hold is a global block.
  ARC_DETAIL_INLINE constexpr bool isCounted() const noexcept {
    // Without this read, Clang would find a static's destructor constant, and never run it.
    T* const held = pointer_;
    return !__builtin_is_constant_evaluated() && held;
  }

  ARC_DETAIL_INLINE constexpr T* share() const noexcept {
    if constexpr (detail::mayBeOnStack<T>)
      return retainBlock(pointer_);
    else
      return arc::retain(pointer_);
  }

  ARC_DETAIL_INLINE constexpr T* take() noexcept {
    T* owned = pointer_;
    pointer_ = nullptr;
    if constexpr (detail::mayBeOnStack<T>)
      return owned ? owned->leaveStack() : nullptr;
    else
      return owned;
  }

  T* pointer_;
};

template <class T> Strong(T*) -> Strong<T>;
template <class T> Strong(Weak<T>) -> Strong<T>;

template <class T>
ARC_DETAIL_INLINE constexpr void swap(Strong<T>& left, Strong<T>& right) noexcept {
  left.swap(right);
}

namespace qualified {
/// Takes over a reference that the caller owns.
template <class T> ARC_DETAIL_INLINE constexpr Strong<T> adopt(T* owned) noexcept {
  return detail::StrongAccess::adopt(owned);
}
template <class T> ARC_DETAIL_INLINE constexpr Strong<T> adopt(Strong<T>&& owned) noexcept {
  return static_cast<Strong<T>&&>(owned);
}
} // namespace qualified

template <class T>
ARC_DETAIL_INLINE constexpr detail::Followed<T> untag(const Strong<T>& slot) noexcept {
  return slot.get();
}
template <class T> ARC_DETAIL_INLINE constexpr T* untagInPool(const Strong<T>& slot) {
  return arc::untagInPool(slot.get());
}

template <class T> ARC_DETAIL_INLINE constexpr T* retain(const Strong<T>& slot) noexcept {
  return arc::retain(slot.get());
}

/// Hands the slot's own reference over, and leaves nil.
template <class T> ARC_DETAIL_INLINE constexpr T* retain(Strong<T>&& slot) noexcept {
  return detail::StrongAccess::take(slot);
}

template <class T>
ARC_DETAIL_INLINE constexpr Strong<T>& storeStrong(Strong<T>& slot,
                                                   detail::NonDeduced<Strong<T>> value) noexcept {
  return slot = static_cast<Strong<T>&&>(value);
}

template <class T, class U, class = detail::IfConverts<U, T>>
ARC_DETAIL_INLINE constexpr T*& storeStrong(T*& slot, Strong<U>&& value) noexcept {
  return detail::storeOwned(slot, arc::retain(static_cast<Strong<U>&&>(value)));
}

} // namespace arc

/// Hashes as the plain pointer does.
// NOLINTNEXTLINE(bugprone-std-namespace-modification): specialising it is allowed.
template <class T> struct std::hash<arc::Strong<T>> {
  std::size_t operator()(T* pointer) const noexcept { return std::hash<T*>()(pointer); }
};
