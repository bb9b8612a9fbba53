// Tells a template's instantiations apart, in a way that lowering does not change.
#pragma once

#include <clang/AST/DeclBase.h>

#include <cstddef>

namespace arc_rewrite {

/// A hash of the template arguments of the declaration and of those around it, in which an owning
/// type counts as the pointer that it holds. Zero if there are no arguments.
std::size_t shapeOfArguments(const clang::Decl* declaration);

} // namespace arc_rewrite
