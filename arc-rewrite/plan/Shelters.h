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
  /// Operands that may have temporaries of the output's, but that suspend, or would lose their own
  /// in a lambda.
  llvm::SmallVector<const clang::Expr*> exposed;
};

/// Refuses objects that need a shelter and cannot have one.
Shelters findShelters(const Unit& unit, const clang::Stmt* statement,
                      const clang::Expr* fullExpression);

/// GCC 12 keeps such a `?:` in order only if there is no call around it.
bool suspendsInBranch(const clang::Expr* expression);

void refuseExposedTemporaries(const Plan& plan);

/// Whether an initialiser gives the object whole, and not what to make it from.
/// If it suspends, GCC 12's `new` copies the bytes of that object and destroys it too.
bool givesWholeObject(const clang::Expr* value);

} // namespace arc_rewrite
