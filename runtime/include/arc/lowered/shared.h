// `__block` variables. One lives in a counted cell from the start, so its address never changes.
#pragma once

#include <arc/runtime/config.h>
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

/// The scope and each block that captures the variable have a copy of this.
template <class T> class Shared {
public:
  using Value = T;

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
  struct Cell final : Object {
    ARC_DETAIL_INLINE Cell() noexcept {
      // A slot is nil while its initialiser runs.
      if constexpr (detail::isOwningType<std::remove_const_t<T>>)
        ::new (bytes) T();
    }
    ~Cell() override {
      if (value)
        value->~T();
    }

    /// Null until the initialiser has finished.
    T* value = nullptr;
    alignas(T) unsigned char bytes[sizeof(T)];
  };

  Strong<Cell> cell_ = arc::adopt(new Cell);
};

/// For a variable whose type is deduced.
template <class Value> Shared<std::decay_t<Value>> share(Value&& initialiser) {
  Shared<std::decay_t<Value>> variable;
  ARC_INITIALISE(variable)(static_cast<Value&&>(initialiser));
  return variable;
}

} // namespace arc
