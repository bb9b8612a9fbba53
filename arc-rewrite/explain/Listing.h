// Lines a file up with what its patches make of it.
#pragma once

#include "explain/Report.h"
#include "render/Splice.h"

namespace arc_rewrite {

/// Fills in the texts, lines and replacements. Included headers are not inlined.
FileReport listFile(const Unit& unit, clang::FileID file, Patches patches);

} // namespace arc_rewrite
