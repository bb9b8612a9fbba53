// Applies edits to the files' bytes. No other code touches them.
#pragma once

#include "parse/Unit.h"
#include "render/Edit.h"
#include "render/Inlining.h"

#include <optional>
#include <string>

namespace arc_rewrite {

/// The main file with its edited headers inlined, or nothing after a refusal.
std::optional<Rendered> applyEdits(const Unit& unit, llvm::ArrayRef<Edit> edits);

} // namespace arc_rewrite
