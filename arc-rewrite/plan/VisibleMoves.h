// Which classes a program could notice being moved once more than its source says.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Type.h>

namespace arc_rewrite {

/// Whether this is a class that, in the output, is more than its bytes.
bool hasOwnMove(const Unit& unit, clang::QualType type);

/// Whether moving it makes a copy, or runs code from outside the standard library.
bool movesVisibly(clang::QualType type);

} // namespace arc_rewrite
