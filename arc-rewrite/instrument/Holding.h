// Which fields, bases and captures are worth a look for strong references.
#pragma once

#include "parse/Unit.h"

#include <clang/AST/Decl.h>
#include <llvm/ADT/STLFunctionalExtras.h>

namespace arc_rewrite {

/// Whether the test holds for a type among the arguments, or in a pack among them.
bool anyTypeIn(llvm::ArrayRef<clang::TemplateArgument> arguments,
               llvm::function_ref<bool(clang::QualType)> test);

/// It errs towards true, since the generated code looks again at the type that the host gives.
bool mayHoldObjects(const Unit& unit, clang::QualType type);
/// The same for what a declaration is or refers to, and false for a slot that is not strong.
bool mayHoldObjects(const Unit& unit, const clang::ValueDecl* declaration);

} // namespace arc_rewrite
