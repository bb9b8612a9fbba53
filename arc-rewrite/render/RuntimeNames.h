// Keeps generated text from being misled by a class or namespace of the user's that is called
// `arc`.
#pragma once

#include "render/Edit.h"

#include <llvm/ADT/ArrayRef.h>

namespace arc_rewrite {

/// Spells `arc::` as `::arc::` in the edits, if the source uses the name for anything else.
void qualifyRuntimeNames(const TokenStream& tokens, llvm::MutableArrayRef<Edit> edits);

} // namespace arc_rewrite
