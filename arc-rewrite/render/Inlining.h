// Makes one file of the main file and the headers that differ from what is on disk.
#pragma once

#include "render/Splice.h"

namespace arc_rewrite {

struct Rendered {
  std::string text;
  std::vector<std::string> inlinedHeaders;
};

/// Returns nothing after a refusal.
std::optional<Rendered> inlineHeaders(const Unit& unit, PatchesByFile patches);

} // namespace arc_rewrite
