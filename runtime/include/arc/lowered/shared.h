// `__block` variables. One lives in a counted cell from the start, so its address never changes.
#pragma once

#include <arc/lowered/moves.h>
#include <arc/runtime/block.h>
#include <arc/runtime/config.h>
#include <arc/runtime/hooks.h>
#include <arc/runtime/object.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <new>
#include <type_traits>

/// Followed by the initialiser, which may hold a block that captures the variable itself. The right
/// of an assignment is evaluated first.
#define ARC_INITIALISE(variable)                                                                   \
  (variable).started() = ::new ((variable).place()) typename decltype(variable)::Value

namespace arc {
namespace detail {

template <class T> struct SharedCell final : Object {
  ARC_DETAIL_INLINE SharedCell() noexcept {
    // A slot is nil while its initialiser runs.
    if constexpr (isOwningType<std::remove_const_t<T>>)
      ::new (bytes) T();
  }
  ARC_DETAIL_INLINE explicit SharedCell(Immortal) noexcept : Object(Immortal()) {}
  ~SharedCell() override {
    if (value)
      value->~T();
  }

  /// Null until the initialiser has finished.
  T* value = nullptr;
  alignas(T) unsigned char bytes[sizeof(T)];
};

/// Its value needs no destroying, so neither does the cell.
template <class T> struct StackCell {
  ARC_DETAIL_INLINE StackCell() noexcept : cell(Immortal()) {}
  ARC_DETAIL_INLINE ~StackCell() {} // NOLINT(modernize-use-equals-default): that would be deleted.
  union {
    SharedCell<T> cell;
  };
};

} // namespace detail

/// The scope and each block that captures the variable have a copy of this.
template <class T> class Shared {
public:
  using Value = T;

  ARC_DETAIL_INLINE Shared() : cell_(arc::adopt(ARC_DETAIL_MADE(new detail::SharedCell<T>))) {}
  ARC_DETAIL_INLINE explicit Shared(detail::SharedCell<T>* onStack) noexcept
      : cell_(arc::adopt(onStack)) {}
  Shared(const Shared&) = default;
  Shared(Shared&&) noexcept = default;
  ARC_DETAIL_INLINE ~Shared() {
    if (cell_ && detail::wordOf(cell_) < 0)
      arc::take(cell_);
  }

  /// For a block within a block. The outer one may come from a file that was not optimised.
  ARC_DETAIL_INLINE Shared lend() const noexcept { return *this; }

  /// For `decltype`. It is never defined.
  static T declared;

  ARC_DETAIL_INLINE T& operator*() const noexcept {
    return *std::launder(static_cast<T*>(place()));
  }

  ARC_DETAIL_INLINE void* place() const noexcept { return cell_->bytes; }
  ARC_DETAIL_INLINE T*& started() const noexcept { return cell_->value; }

  /// Converts as `T variable = value` does.
  template <class From> static T implicitly(From&& value) { return static_cast<From&&>(value); }

private:
  Strong<detail::SharedCell<T>> cell_;
};

/// For a variable that outlives every block that captures it. Those blocks are laid out as ever.
template <class T> class SharedOnStack : detail::StackCell<T>, public Shared<T> {
public:
  ARC_DETAIL_INLINE SharedOnStack() noexcept : Shared<T>(&this->cell) {}

  /// The copy that a block captures.
  ARC_DETAIL_INLINE Shared<T> lend() noexcept { return Shared<T>(&this->cell); }
};

/// For a variable whose type is deduced.
template <class Value> Shared<std::decay_t<Value>> share(Value&& initialiser) {
  Shared<std::decay_t<Value>> variable;
  ARC_INITIALISE(variable)(static_cast<Value&&>(initialiser));
  return variable;
}

} // namespace arc
