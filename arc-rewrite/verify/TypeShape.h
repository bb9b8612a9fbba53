// Tells a template's instantiations apart, in a way that lowering does not change.
#pragma once

#include <clang/AST/DeclBase.h>
#include <clang/AST/TemplateBase.h>

#include <cstddef>

namespace arc_rewrite {

/// A hash of the template arguments of the declaration and of those around it, in which an owning
/// type counts as the pointer that it holds. Zero if there are no arguments.
std::size_t shapeOfArguments(const clang::Decl* declaration);
std::size_t shapeOfArguments(llvm::ArrayRef<clang::TemplateArgument> arguments);

/// The same for a call's result. A pointer counts the same as a reference to it.
std::size_t shapeOfValue(clang::QualType type);

/// None, unless the declaration is a template's specialisation.
llvm::ArrayRef<clang::TemplateArgument> ownArgumentsOf(const clang::Decl* declaration);

} // namespace arc_rewrite
