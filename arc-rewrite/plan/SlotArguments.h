// Whether a `const T&` or `T&&` binds to a weak slot, an unretained slot or a property, or to a
// strong copy of it. One call cannot have both: a reference keeps the slot's ownership, but any
// copy whose type is deduced is strong.
#pragma once

#include "model/Conventions.h"

namespace arc_rewrite {

/// A strong slot that is no atomic or copying property, which any reference binds to directly.
bool isOrdinaryStrongSlot(const Unit& unit, const clang::Expr* slot);

/// Decides for any other slot.
class SlotArguments {
public:
  explicit SlotArguments(const Unit& unit) : unit_(unit) {}

  [[nodiscard]] bool bindsToStrongCopy(const Call& call, const Call::Argument& argument) const;

private:
  const Unit& unit_;
  /// The answers that took a walk through the callee.
  mutable llvm::DenseMap<const clang::ParmVarDecl*, bool> followed_;
};

/// The slots in this call's `std::forward_as_tuple` arguments, if it only unpacks those for a
/// constructor. They are passed as they would be to `emplace`.
llvm::SmallVector<const clang::Expr*, 2> unpackedSlotsToCopy(const Unit& unit, const Call& call);

} // namespace arc_rewrite
