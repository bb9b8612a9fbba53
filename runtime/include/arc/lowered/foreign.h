// What generated text uses to pass pointers in the ways that only other libraries have.
#pragma once

#include <arc/lowered/out_parameter.h>
#include <arc/runtime/foreign.h>
#include <arc/runtime/pool.h>
#include <arc/runtime/slot_types.h>

#include <new>
#include <utility>

namespace arc {
namespace detail {

template <class T, class = void> inline constexpr bool hasSink = false;
template <class T>
inline constexpr bool hasSink<T, decltype(void(CountingOf<T>::sink(nullptr)))> = true;

/// The temporary into which a callee writes an owned pointer.
template <class Target> class OwnedOutParameter final : PendingWriteBack {
  using T = Pointee<Target>;

public:
  OwnedOutParameter(Target* slot, T* owned) noexcept : slot_(slot), owned_(owned) {}
  ~OwnedOutParameter() {
    if (isPending())
      finish(/*stores=*/true);
  }

  T** get() noexcept { return slot_ ? &owned_ : nullptr; }

private:
  void store() override {
    if (!slot_)
      return;
    if constexpr (isOwningType<Target>)
      *slot_ = arc::adopt(owned_);
    else
      *slot_ = arc::autorelease(owned_);
  }

  Target* slot_;
  T* owned_;
};

/// The same for a borrowed pointer. The callee does not use the old value, so nothing holds that.
template <class T> class BorrowedOutParameter final : PendingWriteBack {
public:
  explicit BorrowedOutParameter(Strong<T>* slot) noexcept
      : slot_(slot), before_(slot ? slot->get() : nullptr), value_(before_) {}
  ~BorrowedOutParameter() {
    if (isPending())
      finish(/*stores=*/true);
  }

  T** get() noexcept { return slot_ ? &value_ : nullptr; }

private:
  void store() override {
    if (value_ != before_)
      *slot_ = value_;
  }

  Strong<T>* slot_;
  T* before_;
  T* value_;
};

/// The references that calls under way will consume if they succeed. They form a stack, as
/// out-parameters do.
class PendingPledge {
public:
  PendingPledge(const PendingPledge&) = delete;

  static void settleNewest(unsigned count, bool consumed) noexcept {
    for (; count > 0; --count)
      std::exchange(newest, newest->older_)->consumed_ = consumed;
  }

protected:
  PendingPledge() noexcept { newest = this; }
  ~PendingPledge() {
    if (newest == this) // The call threw.
      newest = older_;
  }
  bool wasConsumed() const noexcept { return consumed_; }

private:
  static inline thread_local PendingPledge* newest = nullptr;
  PendingPledge* older_ = newest;
  bool consumed_ = false;
};

template <class T> class Pledge final : PendingPledge {
public:
  explicit Pledge(T* pointer) noexcept : pointer_(arc::retain(pointer)) {}
  ~Pledge() {
    if (!wasConsumed())
      arc::release(pointer_);
  }
  T* get() const noexcept { return pointer_; }

private:
  T* pointer_;
};

} // namespace detail

namespace qualified {
/// Gives a floating result owned. Where a class has no `sink`, its new objects have a count of 0.
template <class T> ARC_DETAIL_INLINE T* sink(T* floating) noexcept {
  if (!floating)
    return nullptr;
  if constexpr (detail::hasSink<T>)
    detail::CountingOf<T>::sink(detail::rootOf(floating));
  else
    detail::CountingOf<T>::retain(detail::rootOf(floating));
  return floating;
}
} // namespace qualified

template <class T> detail::BorrowedOutParameter<T> borrowedOutParameter(Strong<T>* slot) noexcept {
  return detail::BorrowedOutParameter<T>(slot);
}
template <class Target> detail::OutParameter<Target> borrowedOutParameter(Target* slot) {
  return arc::outParameter(slot);
}

/// The slot ends up nil if the callee writes nothing.
template <class Target> detail::OwnedOutParameter<Target> ownedOutParameter(Target* slot) noexcept {
  return {slot, nullptr};
}

/// The callee also gets a reference to the old value.
template <class Target> detail::OwnedOutParameter<Target> inOutParameter(Target* slot) noexcept {
  return {slot, slot ? arc::retain(*slot) : nullptr};
}

/// In the callee, the place for an owned pointer is a strong slot that the caller will take over.
template <class T> ARC_DETAIL_INLINE Strong<T>* emptySlotAt(T** place) noexcept {
  return place ? ::new (static_cast<void*>(place)) Strong<T>() : nullptr;
}
template <class T> ARC_DETAIL_INLINE Strong<T>* slotAt(T** place) noexcept {
  T* owned = place ? *place : nullptr;
  return place ? ::new (static_cast<void*>(place)) Strong<T>(arc::adopt(owned)) : nullptr;
}

/// For a library that only reads the slots.
template <class T> ARC_DETAIL_INLINE T** lendSlots(const Strong<T>* slots) noexcept {
  return reinterpret_cast<T**>(const_cast<Strong<T>*>(slots));
}
template <class T> ARC_DETAIL_INLINE T** lendSlots(T* const* slots) noexcept {
  return const_cast<T**>(slots);
}

namespace qualified {
template <class T> detail::Pledge<T> pledge(T* pointer) noexcept {
  return detail::Pledge<T>(pointer);
}
} // namespace qualified

/// Each surrounds a call that has `count` pledges.
template <class Result> Result consumedIfZero(unsigned count, Result result) noexcept {
  detail::PendingPledge::settleNewest(count, result == Result());
  return result;
}
template <class Result> Result consumedIfNonzero(unsigned count, Result result) noexcept {
  detail::PendingPledge::settleNewest(count, result != Result());
  return result;
}

} // namespace arc
