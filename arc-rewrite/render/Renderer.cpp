// Edits become changes to tokens, those become patches to bytes, and the patched files become one.
#include "render/Renderer.h"

#include "render/Inlining.h"
#include "render/Nesting.h"

#include <clang/Basic/SourceManager.h>

namespace arc_rewrite {
namespace {

/// Refuses the first change in each file that may not be changed.
bool staysInDialect(const Unit& unit, const Decorations& decorations) {
  llvm::DenseSet<clang::FileID> refused;
  for (const TokenIndex token : llvm::make_first_range(decorations)) {
    const clang::SourceLocation location = unit.tokens[token].location;
    if (unit.inDialect(location) ||
        !refused.insert(unit.sources.getDecomposedExpansionLoc(location).first).second)
      continue;
    unit.reporter.refuse(location, unit.files.roleOf(location) == FileRole::Manual
                                       ? "this code needs rewriting, but its file counts by hand"
                                       : "this code needs rewriting, but its file has not opted "
                                         "in; add #include <arc/arc.h> to it");
  }
  return refused.empty();
}

} // namespace

std::optional<std::string> applyEdits(const Unit& unit, llvm::ArrayRef<Edit> edits) {
  if (!unit.files.usesDialect() && edits.empty())
    return unit.sources.getBufferData(unit.sources.getMainFileID()).str();

  Placement placement(unit);
  const std::optional<std::vector<Change>> changes = nestEdits(unit, edits, placement);
  if (!changes)
    return std::nullopt;
  const Decorations decorations = decorate(*changes);
  if (!staysInDialect(unit, decorations))
    return std::nullopt;
  const std::optional<std::string> text = inlineHeaders(unit, placement.patchFiles(decorations));
  if (!text)
    return std::nullopt;
  return "#define ARC_REWRITTEN 1\n" + *text;
}

} // namespace arc_rewrite
