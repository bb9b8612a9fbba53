// Sorts the rest of a full expression by when it runs, as seen from a `std::move` in it.
#pragma once

#include "plan/Flows.h"

#include <clang/AST/ParentMap.h>

namespace arc_rewrite {

using Operands = llvm::SmallVector<const clang::Stmt*>;

/// The operands that C++ is free to evaluate before or after this one.
Operands rivalsOf(const Call& call, const clang::Stmt* operand);

struct MoveNeighbours {
  /// Those that should still see the slot's value.
  Operands rivals;
  /// Those that should see nil.
  Operands followers;
  /// References that the library would read before it moved from a `shared_ptr`.
  llvm::SmallVector<const clang::Expr*> references;
};

MoveNeighbours neighboursOf(const Flow& move, const clang::ParentMap& parents);

} // namespace arc_rewrite
