// C has no subtypes, so its libraries pass objects through `void*`, casts and checking functions.
// The pointer stays the same, and so does who owns it.
#pragma once

#include "model/Model.h"

#include <clang/AST/Expr.h>

namespace arc_rewrite {

/// The pointer that a cast with no bridge, or a call that `casts`, gives another type. Or null.
const clang::Expr* retypedOperand(const Unit& unit, const clang::Expr* expression);

/// What is left under all of those, and under parentheses and reads.
const clang::Expr* beneathCasts(const Unit& unit, const clang::Expr* expression);

/// For a foreign pointer, the call or `new` that is beneath its casts and gives it owned. Or null.
const clang::Expr* ownedResultBeneath(const Model& model, const clang::Expr* expression);

/// Whether the token comes from the body of a macro that a library defined.
bool isSpelledInLibrary(const Unit& unit, clang::SourceLocation token);

/// Whether a conversion between a foreign pointer and an unmanaged one needs no bridge, because a
/// library's macro makes it or a convention says who owns the value.
bool needsNoBridge(const Unit& unit, const clang::CastExpr* cast);

} // namespace arc_rewrite
