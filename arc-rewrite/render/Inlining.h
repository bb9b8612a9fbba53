// Makes one file of the main file and the headers that differ from what is on disk.
#pragma once

#include "render/Splice.h"

namespace arc_rewrite {

/// The lines around an inlined system header. Only a file of its own can have its warnings off.
inline constexpr llvm::StringLiteral systemHeaderBegin = "#if 1 // an inlined system header\n";
inline constexpr llvm::StringLiteral systemHeaderEnd = "\n\n#endif // the inlined system header\n";

struct Rendered {
  std::string text;
  std::vector<std::string> inlinedHeaders;
  /// Whether the text starts with what the -include flags name, and so is compiled without them.
  bool holdsForcedHeaders = false;
};

/// Returns nothing after a refusal.
std::optional<Rendered> inlineHeaders(const Unit& unit, PatchesByFile patches);

} // namespace arc_rewrite
