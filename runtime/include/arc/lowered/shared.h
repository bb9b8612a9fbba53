// `__block` variables. One lives in a counted cell from the start, so its address never changes.
#pragma once

#include <arc/lowered/moves.h>
#include <arc/runtime/block.h>
#include <arc/runtime/config.h>
#include <arc/runtime/hooks.h>
#include <arc/runtime/object.h>
#include <arc/runtime/slot_types.h>
#include <arc/runtime/strong.h>

#include <cstddef>
#include <new>
#include <type_traits>

/// Followed by the initialiser, which may hold a block that captures the variable itself. The right
/// of an assignment is evaluated first.
#define ARC_INITIALISE(variable)                                                                   \
  (variable).started() = ::new ((variable).place()) typename decltype(variable)::Value

/// The same for a class whose destructor only the variable's own function may call.
#define ARC_INITIALISE_PRIVATE(variable)                                                           \
  (variable).destroyWith([](void* arcValue) {                                                      \
    using ArcValue = typename decltype(variable)::Value;                                           \
    static_cast<ArcValue*>(arcValue)->~ArcValue();                                                 \
  }),                                                                                              \
      ARC_INITIALISE(variable)

namespace arc {
namespace detail {

template <class T, bool = std::is_destructible_v<T>> struct Destroyer {
  ARC_DETAIL_INLINE static void destroy(T* value) { value->~T(); }
};
template <class T> struct Destroyer<T, false> {
  void (*destroy)(void*) = nullptr;
};

template <class T, class Alignment> struct SharedCell final : Object, Destroyer<T> {
  ARC_DETAIL_INLINE SharedCell() noexcept {
    // A slot is nil while its initialiser runs.
    if constexpr (isOwningType<std::remove_const_t<T>>)
      ::new (bytes) T();
  }
  ARC_DETAIL_INLINE explicit SharedCell(Immortal) noexcept : Object(Immortal()) {}
  ~SharedCell() override {
    if (value)
      this->destroy(const_cast<std::remove_cv_t<T>*>(value));
  }

  /// Null until the initialiser has finished.
  T* value = nullptr;
  alignas(T) alignas(Alignment) unsigned char bytes[sizeof(T)];
};

/// Its value needs no destroying, so neither does the cell.
template <class T> struct StackCell {
  ARC_DETAIL_INLINE StackCell() noexcept : cell(Immortal()) {}
  ARC_DETAIL_INLINE ~StackCell() {} // NOLINT(modernize-use-equals-default): that would be deleted.
  union {
    SharedCell<T, char> cell;
  };
};

} // namespace detail

/// For a variable's own `alignas`. It is a type because gdb cannot find a class with a `size_t` in
/// its name.
template <std::size_t bytes> struct alignas(bytes) Aligned {};

/// The scope and each block that captures the variable have a copy of this.
template <class T, class Alignment = char> class Shared {
  using Cell = detail::SharedCell<T, Alignment>;
  using Tested = std::conditional_t<std::is_scalar_v<T>, std::remove_cv_t<T>, bool>;

public:
  using Value = T;

  ARC_DETAIL_INLINE Shared() : cell_(arc::adopt(ARC_DETAIL_MADE(new Cell))) {}
  ARC_DETAIL_INLINE explicit Shared(Cell* onStack) noexcept : cell_(arc::adopt(onStack)) {}
  /// A condition has room for nothing but the declaration, so a lambda starts its variable.
  template <class Start, class = decltype(&Start::operator())>
  explicit Shared(Start start) : Shared() {
    start();
  }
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

  /// For a variable that is the condition of an `if`, a loop or a `switch`.
  operator Tested() const { return static_cast<Tested>(**this); }

  void destroyWith(void (*destroy)(void*)) const noexcept { cell_->destroy = destroy; }
  ARC_DETAIL_INLINE void* place() const noexcept { return cell_->bytes; }
  ARC_DETAIL_INLINE T*& started() const noexcept { return cell_->value; }

  /// Converts as `T variable = value` does.
  template <class From> static T implicitly(From&& value) { return static_cast<From&&>(value); }
  /// The same through a temporary, for a value that a coroutine awaits.
  static T&& moved(T&& value) noexcept { return static_cast<T&&>(value); }

private:
  Strong<Cell> cell_;
};

/// For a variable that outlives every block that captures it. Those blocks are laid out as ever.
template <class T> class SharedOnStack : detail::StackCell<T>, public Shared<T> {
public:
  ARC_DETAIL_INLINE SharedOnStack() noexcept : Shared<T>(&this->cell) {}

  /// The copy that a block captures.
  ARC_DETAIL_INLINE Shared<T> lend() noexcept { return Shared<T>(&this->cell); }
};

namespace detail {

template <class Value, bool isConst>
using Deduced = std::conditional_t<isConst, const std::decay_t<Value>, std::decay_t<Value>>;

} // namespace detail

namespace qualified {
/// For a variable whose type is deduced.
template <bool isConst = false, class Alignment = char, class Value>
auto share(Value&& initialiser) {
  Shared<detail::Deduced<Value, isConst>, Alignment> variable;
  ARC_INITIALISE(variable)(static_cast<Value&&>(initialiser));
  return variable;
}
} // namespace qualified

/// The same for a class, which is made in its place and so is never moved.
template <bool isConst = false, class Alignment = char, class Make> auto shareResultOf(Make make) {
  Shared<detail::Deduced<decltype(make()), isConst>, Alignment> variable;
  ARC_INITIALISE(variable)(make());
  return variable;
}

} // namespace arc
