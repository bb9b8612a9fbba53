// The references through which a callee may replace a slot's value. It would show if the old value
// were held for the sake of another instantiation.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Decl.h>

namespace arc_rewrite {

/// The parameter is null in a call through a pointer. What the library forwards does not count,
/// since that is held as an argument anyway.
bool isStoredTo(const Unit& unit, clang::QualType type, const clang::ParmVarDecl* parameter);

} // namespace arc_rewrite
