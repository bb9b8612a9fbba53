// The counting calls for a template that is also instantiated with unmanaged types.
//
// `(ifManaged::retain(), value)` retains a managed value. Any other meets the built-in comma, which
// alone keeps an expression exactly as it was: void, a bit-field, or a prvalue that cannot be
// moved.
#pragma once

#include <arc/lowered/calls.h>
#include <arc/lowered/types.h>
#include <arc/runtime/block.h>
#include <arc/runtime/handoff.h>
#include <arc/runtime/property.h>
#include <arc/runtime/slot_types.h>

namespace arc {
namespace detail {

template <class Step> struct IfManagedStep {
  Step step;
};

template <class Step, class Value, class = IfManaged<Value>>
ARC_DETAIL_INLINE constexpr auto operator,(IfManagedStep<Step> left, Value&& value) {
  return left.step(static_cast<Value&&>(value));
}

template <class Step>
ARC_DETAIL_INLINE constexpr IfManagedStep<Step> ifManaged(Step step) noexcept {
  return {step};
}

/// In one instantiation a call gives a plain result, and in another the same text names a slot.
template <class Value> ARC_DETAIL_INLINE constexpr auto claim(PoolMark mark, Value&& value) {
  if constexpr (std::is_pointer_v<Value>)
    return arc::retainAutoreleasedReturnValue(mark >> value);
  else
    return arc::retain(static_cast<Value&&>(value));
}

} // namespace detail

/// `(OwnIfResult(mark()), value)` claims and holds a plain result, and leaves a slot as it is.
struct OwnIfResult {
  constexpr explicit OwnIfResult(detail::PoolMark mark = {0}) noexcept : before(mark) {}

  template <class T, class = detail::IfManaged<T*>>
  ARC_DETAIL_INLINE constexpr Strong<T> operator,(T*&& result) const noexcept {
    return arc::adopt(arc::retainAutoreleasedReturnValue(before >> result));
  }

  detail::PoolMark before;
};

/// `(OwnIfWeak(), value)` reads a weak or atomic slot, and leaves any other as it is.
struct OwnIfWeak {
  template <class T> ARC_DETAIL_INLINE Strong<T> operator,(const Weak<T>& slot) const noexcept {
    return slot;
  }
  template <class T, class Keep>
  ARC_DETAIL_INLINE Strong<T> operator,(const Atomic<T, Keep>& slot) const noexcept {
    return slot.load();
  }
};

/// `(OwnIfPlain(), value)` copies an unretained slot to a strong one, and leaves any other.
struct OwnIfPlain {
  template <class T, class = detail::IfManaged<T*>>
  ARC_DETAIL_INLINE constexpr Strong<T> operator,(T* const& slot) const noexcept {
    return arc::adopt(arc::retain(slot));
  }
};

/// `(Callee(), value)` is the block that a value points to, so that arguments reach it unmoved.
struct Callee {
  template <class Value, class = detail::IfManaged<Value>>
  ARC_DETAIL_INLINE const auto& operator,(const Value& block) const noexcept {
    return *block;
  }
};

/// For a requirement: `(asSlotType(), call())` has an owning type where the call gives a plain one.
struct AsSlotType {
  template <class T, class = detail::IfManaged<T*>> Strong<T> operator,(T*&& result) noexcept;
};
AsSlotType asSlotType() noexcept;

#define ARC_DETAIL_STEP(name)                                                                      \
  ARC_DETAIL_INLINE constexpr auto name() noexcept {                                               \
    return detail::ifManaged(                                                                      \
        [](auto&& value) { return arc::name(static_cast<decltype(value)>(value)); });              \
  }

// NOLINTNEXTLINE(readability-identifier-naming): it reads as part of the call.
namespace ifManaged {

ARC_DETAIL_STEP(retain)
ARC_DETAIL_STEP(retainBlock)
ARC_DETAIL_STEP(adopt)
ARC_DETAIL_STEP(load)
ARC_DETAIL_STEP(untag)
ARC_DETAIL_STEP(untagInPool)
ARC_DETAIL_STEP(autorelease)
ARC_DETAIL_STEP(autoreleaseReturnValue)

ARC_DETAIL_INLINE constexpr auto retainAutoreleasedReturnValue(detail::PoolMark mark = {
                                                                   0}) noexcept {
  return detail::ifManaged(
      [mark](auto&& value) { return detail::claim(mark, static_cast<decltype(value)>(value)); });
}

template <class Result> ARC_DETAIL_INLINE auto autoreleaseReturnValue(Result& result) noexcept {
  return detail::ifManaged([&result](auto* owned) { return result.autoreleaseReturnValue(owned); });
}

template <class Temporaries> ARC_DETAIL_INLINE auto keep(Temporaries& temporaries) noexcept {
  return detail::ifManaged([&temporaries](auto&& value) {
    return temporaries.keep(static_cast<decltype(value)>(value));
  });
}

ARC_DETAIL_INLINE constexpr auto requireObject(const char* file = __builtin_FILE(),
                                               unsigned line = __builtin_LINE()) noexcept {
  return detail::ifManaged(
      [file, line](auto&& read) { return arc::load(arc::requireObject(read, file, line)); });
}

/// False only for a managed pointer that is nil.
template <class Value>
ARC_DETAIL_INLINE constexpr bool isSet([[maybe_unused]] const Value& receiver) noexcept {
  if constexpr (detail::isManagedValue<Value>)
    return receiver != nullptr;
  else
    return true;
}

} // namespace ifManaged

#undef ARC_DETAIL_STEP

} // namespace arc
