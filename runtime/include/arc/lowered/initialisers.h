// Moves a slot's initialisation to a safer moment than the one that C++ gives it.
#pragma once

#include <arc/lowered/holding.h>
#include <arc/runtime/config.h>
#include <arc/runtime/strong.h>

#include <cstddef>
#include <exception>

/// Follows the name of a static that is made of literals. This is the first priority for programs.
#define ARC_INITIALISE_EARLY [[gnu::init_priority(101)]]
/// That would also release it last, so this empties it at its own place among the statics.
#define ARC_RELEASE_IN_ORDER(name) const ::arc::detail::EmptyAtExit arcRelease_##name(name)

namespace arc {
namespace detail {

template <class T> class EmptyAtExit {
public:
  constexpr explicit EmptyAtExit(T& variable) noexcept : variable_(variable) {}
  EmptyAtExit(const EmptyAtExit&) = delete;
  ~EmptyAtExit() { empty(variable_); }

private:
  template <class Part> static void empty(Part& part) {
    [[maybe_unused]] const Part taken = static_cast<Part&&>(part);
  }
  template <class Part, std::size_t size> static void empty(Part (&parts)[size]) {
    for (std::size_t index = size; index > 0; --index)
      empty(parts[index - 1]);
  }

  T& variable_;
};

} // namespace detail

/// `Strong<T> slot = (LateValue().converted(), value)` starts the slot nil, and fills it when this
/// object ends, unless by an exception. A slot that is then never destroyed has nothing to leak.
class LateValue {
  /// Any other value than a strong slot's meets the built-in comma.
  template <bool isDeduced> struct Operand {
    template <class T> auto operator,(Strong<T> value) const noexcept {
      // The move takes a block off the stack.
      const Strong<T> kept = static_cast<Strong<T>&&>(value);
      late.held_ = detail::asObject(kept.get());
      const detail::Promised<T, LateValue> promised{kept.get(), late};
      if constexpr (isDeduced)
        return Strong<T>(promised);
      else
        return promised;
    }

    LateValue& late;
  };

public:
  LateValue() = default;
  LateValue(const LateValue&) = delete;
  ~LateValue() {
    if (!slot_ || std::uncaught_exceptions() > exceptions_)
      return;
    __builtin_memcpy(slot_, static_cast<const void*>(&pointer_), sizeof pointer_);
    arc::retain(static_cast<detail::AnyObject&&>(held_));
  }

  /// The result converts to a slot of any base class.
  Operand<false> converted() noexcept { return {*this}; }
  /// The result is the slot itself.
  Operand<true> deduced() noexcept { return {*this}; }

  void forget() noexcept {
    slot_ = nullptr;
    held_ = nullptr;
  }

  template <class T> void fillAtEnd(T*& slot, T* pointer) noexcept {
    slot_ = &slot;
    pointer_ = pointer;
    exceptions_ = std::uncaught_exceptions();
  }

private:
  detail::AnyObject held_;
  void* slot_ = nullptr;
  const void* pointer_ = nullptr;
  int exceptions_ = 0;
};

} // namespace arc
