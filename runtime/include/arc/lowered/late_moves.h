// Moves that leave their slot as it is while other operands may still read it.
#pragma once

#include <arc/runtime/config.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <type_traits>

namespace arc {
namespace detail {

/// What the slot had when this was made. A slot that has changed since then is left alone.
template <class Source> class PendingMove {
  using Held = Strong<Pointee<Source>>;

public:
  ARC_DETAIL_INLINE constexpr explicit PendingMove(Source& source)
      : source_(source), value_(arc::adopt(arc::retain(source))) {}

  ARC_DETAIL_INLINE constexpr Pointee<Source>* get() const noexcept { return value_.get(); }
  ARC_DETAIL_INLINE constexpr Held take() {
    if (source_ == value_.get())
      source_ = nullptr;
    return static_cast<Held&&>(value_);
  }

private:
  Source& source_;
  Held value_;
};

/// Any other operand than a moved strong slot meets the built-in comma.
template <class Source>
using IfMovedSlot =
    std::enable_if_t<isOwningType<Source> && !std::is_same_v<Source, Weak<Pointee<Source>>>>;

/// Goes through a library's templates in the pointer's place, to a constructor's parameter.
template <class Source> class MovingArgument {
public:
  ARC_DETAIL_INLINE constexpr explicit MovingArgument(Source& source) noexcept : source_(&source) {}
  MovingArgument(const MovingArgument&) = delete;

  ARC_DETAIL_INLINE constexpr operator Pointee<Source>*() {
    if (source_)
      value_ = arc::adopt(arc::retain(static_cast<Source&&>(*source_)));
    source_ = nullptr;
    return value_.get();
  }

private:
  Source* source_;
  Strong<Pointee<Source>> value_;
};

/// Gives a Pending for a moved slot.
template <template <class> class Pending> struct MoveLater {
  template <class Source, class = IfMovedSlot<Source>>
  ARC_DETAIL_INLINE constexpr Pending<Source> operator,(Source&& source) const {
    return Pending<Source>(source);
  }
};

class MoveAtEnd {
public:
  MoveAtEnd() = default;
  MoveAtEnd(const MoveAtEnd&) = delete;
  ARC_DETAIL_INLINE ARC_DETAIL_CONSTEXPR_DESTRUCTOR ~MoveAtEnd() {
    if (finish_)
      finish_(source_, value_);
  }

  template <class Source, class = IfMovedSlot<Source>>
  ARC_DETAIL_INLINE constexpr const Source& operator,(Source&& source) noexcept {
    if (!source)
      return source;
    source_ = &source;
    value_ = arc::adopt(arc::retain(source)).get();
    finish_ = [](void* place, const void* value) {
      if (Source& slot = *static_cast<Source*>(place);
          slot == static_cast<const Pointee<Source>*>(value))
        slot = nullptr;
    };
    return source;
  }

private:
  void* source_ = nullptr;
  const void* value_ = nullptr;
  void (*finish_)(void*, const void*) = nullptr;
};

} // namespace detail

/// `slot = (moveAtStore(), std::move(source))` empties the source once `slot` has been found.
ARC_DETAIL_INLINE constexpr detail::MoveLater<detail::PendingMove> moveAtStore() noexcept {
  return {};
}

/// `(moveAtUse(), std::move(source))` empties the source when it is converted to a pointer.
ARC_DETAIL_INLINE constexpr detail::MoveLater<detail::MovingArgument> moveAtUse() noexcept {
  return {};
}

/// `(moveAtEnd(), std::move(source))` reads the source, and empties it when the full expression
/// ends.
ARC_DETAIL_INLINE ARC_DETAIL_CONSTEXPR_DESTRUCTOR detail::MoveAtEnd moveAtEnd() noexcept {
  return {};
}

} // namespace arc
