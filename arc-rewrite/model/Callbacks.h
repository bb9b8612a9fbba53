// Finds where a function that passes foreign pointers is given to something that will call it.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>

#include <vector>

namespace arc_rewrite {

struct Callback {
  /// A function's name, a lambda, or a pointer to a function, with no casts around it.
  const clang::Expr* value;
  /// Null for a pointer.
  const clang::FunctionDecl* function;
  /// What it is stored in or passed as, then the aliases of that type and of each cast.
  llvm::SmallVector<const clang::NamedDecl*, 2> destinations;
  /// The declaration around it.
  const clang::Decl* context;
};

std::vector<Callback> findCallbacks(const Unit& unit);

} // namespace arc_rewrite
