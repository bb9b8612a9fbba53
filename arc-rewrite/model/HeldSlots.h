// The slots that end with an object: in its own bytes, and in the containers that it owns.
#pragma once

#include "model/Ownership.h"

#include <llvm/ADT/STLFunctionalExtras.h>

#include <string>

namespace arc_rewrite {

struct HeldSlot {
  /// A managed pointer, or a class such as `std::function` that can hold anything.
  clang::QualType type;
  Ownership ownership = Ownership::Strong;
  /// From the variable or field to the slot, such as "rows[].label".
  std::string path;
  /// The innermost declaration of the user's on that path.
  const clang::ValueDecl* declaration = nullptr;
};

/// A class of the user's that is met twice in one declaration is searched once.
void forEachHeldSlot(const Unit& unit, const clang::ValueDecl* declaration,
                     llvm::function_ref<void(const HeldSlot&)> visit);

/// Strong, Weak, both or neither, by the managed pointers that are held.
llvm::SmallVector<Ownership, 2> countedOwnershipsIn(const Unit& unit,
                                                    const clang::ValueDecl* declaration);
llvm::SmallVector<Ownership, 2> countedOwnershipsIn(const Unit& unit, clang::QualType type);

} // namespace arc_rewrite
