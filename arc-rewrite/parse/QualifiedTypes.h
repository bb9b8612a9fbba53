// Puts an ownership qualifier into a type from which Clang has dropped it.
#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/TypeLoc.h>

namespace arc_rewrite {

/// <arc/arc.h> borrows these: Weak for `__weak`, Strong for `__unsafe_unretained`, and none.
using Carrier = clang::Qualifiers::GC;

/// The type as it would be with the qualifier before it: on its outermost block pointer, or else on
/// its innermost pointer, or else on its name.
clang::QualType withCarrier(clang::ASTContext& context, clang::QualType type, Carrier carrier);

/// The same for a type as it is written, which templates are instantiated and `auto` is deduced
/// from. It is left as it is if that would hide a name's own qualifier.
void addCarrier(clang::ASTContext& context, clang::TypeSourceInfo& written, Carrier carrier);

} // namespace arc_rewrite
