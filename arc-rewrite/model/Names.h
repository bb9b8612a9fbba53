// The names by which reports speak of declarations and files.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Decl.h>

#include <string>

namespace arc_rewrite {

/// With its namespaces and classes, other than unnamed and inline ones, and template arguments.
std::string qualifiedNameOf(const clang::NamedDecl* declaration);

/// Absolute and with links followed, so that every source has the same name for a file.
std::string realPathOf(const Unit& unit, clang::FileID file);

} // namespace arc_rewrite
