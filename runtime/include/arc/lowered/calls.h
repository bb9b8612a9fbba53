// Keeps the objects of a call alive, and stops a call that has none.
#pragma once

#include <arc/lowered/holding.h>
#include <arc/runtime/config.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/weak.h>

namespace arc {

/// Stops the program if a weak read that is about to be followed gave nil.
template <class Pointer>
ARC_DETAIL_INLINE constexpr Pointer&& requireObject(Pointer&& read,
                                                    const char* file = __builtin_FILE(),
                                                    unsigned line = __builtin_LINE()) noexcept {
  if (ARC_DETAIL_UNLIKELY(read == nullptr))
    detail::stopOnNilWeak(file, line);
  return static_cast<Pointer&&>(read);
}

/// Names the receiver of a call that may be skipped, without ending the full expression.
template <class Target, class Call> ARC_DETAIL_INLINE void withTarget(Target&& target, Call call) {
  call(target);
}

/// `(retainObject(), object).call()` holds an object that is known only by a reference, for the
/// rest of the full expression. Anything that is not managed meets the built-in comma instead.
template <bool consumed> class ObjectHolder {
public:
  template <class T, class = std::enable_if_t<isManaged<T>>>
  ARC_DETAIL_INLINE T& operator,(T& object) && noexcept {
    held_ = detail::asObject(__builtin_addressof(object));
    if constexpr (consumed)
      arc::retain(__builtin_addressof(object));
    return object;
  }

  /// The same for the object in a slot.
  template <class Slot, class T = Pointee<Slot>,
            class = std::enable_if_t<std::is_same_v<const Slot, const Strong<T>>>>
  ARC_DETAIL_INLINE Slot& operator,(Slot& slot) && noexcept {
    held_ = detail::asObject(slot.get());
    return slot;
  }

private:
  detail::AnyObject held_;
};
ARC_DETAIL_INLINE ARC_DETAIL_CONSTEXPR_DESTRUCTOR ObjectHolder<false> retainObject() noexcept {
  return {};
}
/// The same, with a second reference for a callee that consumes `this`.
ARC_DETAIL_INLINE ObjectHolder<true> consumeObject() noexcept { return {}; }

/// `(keepTemporary(), temporary)` gives a copy, so that a move from that leaves the object held.
struct TemporaryKeeper {
  template <class T> ARC_DETAIL_INLINE constexpr Strong<T> operator,(Strong<T>&& temporary) const {
    return static_cast<const Strong<T>&>(temporary);
  }
};
ARC_DETAIL_INLINE constexpr TemporaryKeeper keepTemporary() noexcept { return {}; }

/// `(AsLvalue(), value)` keeps a moved slot from being emptied. It also lets the strong copy of
/// another kind of slot be forwarded as the slot would be.
struct AsLvalue {
  template <class Slot, class = std::enable_if_t<detail::isOwningType<Slot>>>
  ARC_DETAIL_INLINE constexpr Slot& operator,(Slot&& value) const noexcept {
    Slot& named = value; // C++23 would return the parameter itself as an rvalue.
    return named;
  }
};

/// Precedes a call that consumes references and has arguments that could throw. If one does, the
/// callee never gets the references, and this releases them.
class HandOver {
public:
  /// Counts the arguments that are consumed, and those that could throw.
  explicit HandOver(unsigned arguments) noexcept : left_(arguments) { innermost = this; }
  HandOver(const HandOver&) = delete;
  ~HandOver() {
    if (left_ > 0)
      innermost = outer_;
  }

  /// A temporary for one consumed argument.
  template <class T> class Reference {
  public:
    Reference(T* pointer, const HandOver* call) noexcept : pointer_(pointer), call_(call) {}
    Reference(const Reference&) = delete;
    ~Reference() {
      if (call_->left_ > 0)
        arc::release(pointer_);
    }
    T* get() const noexcept { return pointer_; }

  private:
    T* pointer_;
    const HandOver* call_;
  };

  template <class T> static Reference<T> retain(T* pointer) noexcept {
    HandOver* call = innermost;
    call->noteArgument();
    return {arc::retain(pointer), call};
  }

  template <class Value> static Value&& evaluated(Value&& argument) noexcept {
    innermost->noteArgument();
    return static_cast<Value&&>(argument);
  }

private:
  void noteArgument() noexcept {
    if (--left_ == 0)
      innermost = outer_;
  }

  static inline thread_local HandOver* innermost = nullptr;
  HandOver* outer_ = innermost;
  unsigned left_;
};

} // namespace arc
