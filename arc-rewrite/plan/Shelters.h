// In an expression that suspends, GCC 12 makes every temporary up front, even in a branch that is
// not taken, and destroys the members of aggregates and lambdas twice. Plain pointers would be
// spared that, so the parts that the output gives temporaries are sheltered in a lambda.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Expr.h>

namespace arc_rewrite {

struct Plan;

struct Shelters {
  /// None is inside another.
  llvm::SmallVector<const clang::Expr*> parts;
  /// Operands that may have temporaries of the output's, and would lose their own in a lambda.
  llvm::SmallVector<const clang::Expr*> exposed;
};

/// Refuses objects that need a shelter and cannot have one.
Shelters findShelters(const Unit& unit, const clang::Expr* fullExpression);

void refuseExposedTemporaries(const Plan& plan);

} // namespace arc_rewrite
