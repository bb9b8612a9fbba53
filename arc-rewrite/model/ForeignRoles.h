// Applies a declared convention to the arguments of one call.
#pragma once

#include "model/Conventions.h"

namespace arc_rewrite {

void assignRoles(Call& call, const clang::Expr* expression);

/// The role, if it makes sense for a value of this type, and otherwise none.
Role roleFor(Role stated, clang::QualType type);

/// The operand of an implicit conversion to `void*`, or else the value itself.
const clang::Expr* beforeErasure(const clang::Expr* value);

/// A variadic out-parameter that follows a function is written by that function, as with `O&` in
/// `PyArg_ParseTuple`. This is the argument that gives the function, or null.
const clang::Expr* converterOf(const Call& call, std::size_t index);

} // namespace arc_rewrite
