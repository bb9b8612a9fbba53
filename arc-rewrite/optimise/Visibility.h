// What other files can see. They may have been built without the optimiser, or with other functions
// in sight, and the linker keeps any one copy of an inline function.
#pragma once

#include "optimise/PlanIndex.h"

namespace arc_rewrite {

/// Whether no other file can have the function or closure, or any closure in it, and it has only
/// one instantiation.
bool isPrivateToFile(const PlanIndex& index, const clang::Decl* function);

/// Whether the function is only ever called directly, by a file that has its definition. If it is
/// externally visible, the new convention must also give it a new symbol.
bool mayChangeConvention(const PlanIndex& index, const clang::FunctionDecl* function);

} // namespace arc_rewrite
