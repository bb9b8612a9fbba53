// Applies edits to the files' bytes. No other code touches them.
#pragma once

#include "parse/Unit.h"
#include "render/Edit.h"
#include "render/Inlining.h"

#include <optional>
#include <string>

namespace arc_rewrite {

/// The main file with its edited headers inlined, or nothing after a refusal. `watch` is shown the
/// patches that the edits come to.
std::optional<Rendered> applyEdits(const Unit& unit, llvm::ArrayRef<Edit> edits,
                                   llvm::function_ref<void(const PatchesByFile&)> watch = {});

} // namespace arc_rewrite
