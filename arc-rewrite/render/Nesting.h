// Puts edits in order, checks that they nest, and spells out their excerpts.
#pragma once

#include "render/Edit.h"
#include "render/Placer.h"

namespace arc_rewrite {

/// The changes that `decorate` expects, or nothing after a refusal.
std::optional<std::vector<Change>> nestEdits(const Unit& unit, llvm::ArrayRef<Edit> edits,
                                             Placer& placer);

} // namespace arc_rewrite
