// A witness is a local, or a temporary that lives as long as one, whose end could show whether an
// object is still alive, even though its declaration is quiet.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Stmt.h>

namespace arc_rewrite {

/// Where the statement declares its last witness, if it has one. Closures in it are not searched.
clang::SourceLocation lastWitnessIn(const Unit& unit, const clang::Stmt* statement);

} // namespace arc_rewrite
