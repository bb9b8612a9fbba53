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

/// The header is otherwise left in its place, after any macros that configure the standard library.
bool precedesOptIn(const Unit& unit, const Decorations& decorations) {
  const auto* optIn = llvm::find_if(unit.files.inclusions(), [](const Inclusion& each) {
    return each.spelledName == "arc/arc.h";
  });
  if (decorations.empty() || optIn == unit.files.inclusions().end())
    return false;
  const TokenIndex first = *llvm::min_element(llvm::make_first_range(decorations));
  return unit.sources.isBeforeInTranslationUnit(
      unit.sources.getExpansionLoc(unit.tokens[first].location), optIn->directive.getBegin());
}

} // namespace

std::optional<Rendered> applyEdits(const Unit& unit, llvm::ArrayRef<Edit> edits,
                                   llvm::function_ref<void(const PatchesByFile&)> watch) {
  if (!unit.files.usesDialect() && edits.empty())
    return Rendered{unit.sources.getBufferData(unit.sources.getMainFileID()).str(), {}};

  Placer placer(unit);
  const std::optional<std::vector<Change>> changes = nestEdits(unit, edits, placer);
  if (!changes)
    return std::nullopt;
  const Decorations decorations = decorate(*changes);
  if (!staysInDialect(unit, decorations))
    return std::nullopt;
  PatchesByFile patches = placer.patchFiles(decorations);
  if (unit.reporter.hasErrors())
    return std::nullopt;
  if (watch)
    watch(patches);
  std::optional<Rendered> rendered = inlineHeaders(unit, std::move(patches));
  if (rendered)
    rendered->text.insert(0,
                          std::string("#define ARC_REWRITTEN 1\n") +
                              (precedesOptIn(unit, decorations) ? "#include <arc/arc.h>\n" : ""));
  return rendered;
}

} // namespace arc_rewrite
