// What a library does with a callable's type, in all the code that one call to it brings in.
#pragma once

#include "model/Conventions.h"

namespace arc_rewrite {

struct UsesOfType {
  bool isCalled = false;
  /// It is the operand of `typeid`, as in a class like `std::any`.
  bool isIdentified = false;
};

/// Looks in the callee, in the members of its class and its result, in the functions that take
/// those, and in all that these name. A function and a pointer to it count as the same.
UsesOfType findUsesOfType(const Unit& unit, const Call& call, clang::QualType callable);

} // namespace arc_rewrite
