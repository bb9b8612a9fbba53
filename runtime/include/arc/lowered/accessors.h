// Reads and writes of an atomic `assign` property, whose field is a plain pointer. In a template
// the same text may also name a member of any other type, which is left as it is.
#pragma once

#include <arc/runtime/config.h>

#include <type_traits>

namespace arc {
namespace detail {

template <class Field>
inline constexpr bool isPointerField = std::is_pointer_v<std::remove_reference_t<Field>>;

template <class Pointer> struct AtomicWriter {
  using Value = std::remove_cv_t<Pointer>;

  // NOLINTNEXTLINE(misc-unconventional-assign-operator): a reference would be read again.
  ARC_DETAIL_INLINE constexpr Value operator=(Value value) const noexcept {
    if (__builtin_is_constant_evaluated())
      field = value;
    else
      __atomic_store_n(&field, value, __ATOMIC_SEQ_CST);
    return value;
  }

  Pointer& field;
};

} // namespace detail

template <class Field>
ARC_DETAIL_INLINE constexpr decltype(auto) readAtomically(Field&& field) noexcept {
  if constexpr (detail::isPointerField<Field>)
    return __builtin_is_constant_evaluated() ? field : __atomic_load_n(&field, __ATOMIC_SEQ_CST);
  else
    return static_cast<Field&&>(field);
}

/// Stands on the left of the `=`, which keeps the order of evaluation.
template <class Field>
ARC_DETAIL_INLINE constexpr decltype(auto) writeAtomically(Field&& field) noexcept {
  if constexpr (detail::isPointerField<Field>)
    return detail::AtomicWriter<std::remove_reference_t<Field>>{field};
  else
    return static_cast<Field&&>(field);
}

} // namespace arc
