// In an expression that suspends, GCC 12 makes every temporary up front, even in a branch that is
// not taken, and destroys the members of aggregates and lambdas twice. Plain pointers would be
// spared that, so the parts that the output gives temporaries are sheltered in a lambda.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>

namespace arc_rewrite {

/// None is inside another. Refuses what needs a shelter and cannot have one.
llvm::SmallVector<const clang::Expr*> findShelters(const Unit& unit,
                                                   const clang::Expr* fullExpression);

} // namespace arc_rewrite
