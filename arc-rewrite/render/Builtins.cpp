// Each use leaves an entry in the source manager's table of expansions.
#include "render/Builtins.h"

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringSwitch.h>

#include <algorithm>
#include <optional>

namespace arc_rewrite {
namespace {

std::optional<Builtin::Kind> kindOfName(const Unit& unit, clang::SourceLocation name) {
  // Most macros need not be lexed again. A name may start with a line splice.
  if (const char first = *unit.sources.getCharacterData(name); first != '_' && first != '\\')
    return std::nullopt;
  const std::string spelling = spellingAt(unit, name);
  return llvm::StringSwitch<std::optional<Builtin::Kind>>(spelling)
      .Case("__COUNTER__", Builtin::Kind::Counter)
      .Case("__LINE__", Builtin::Kind::Line)
      .Case("_Pragma", Builtin::Kind::Pragma)
      .Default(std::nullopt);
}

llvm::StringRef lineAt(const clang::SourceManager& sources, clang::SourceLocation location) {
  const auto [file, offset] = sources.getDecomposedLoc(location);
  return sources.getBufferData(file).substr(offset).split('\n').first.trim();
}

} // namespace

std::vector<Builtin> findBuiltins(const Unit& unit) {
  std::vector<Builtin> builtins;
  const clang::SourceManager& sources = unit.sources;
  // A pragma has one entry that points to the start of a buffer, and then one for each word.
  llvm::DenseSet<clang::SourceLocation> seen;
  for (unsigned index = 0; index < sources.local_sloc_entry_size(); ++index) {
    const clang::SrcMgr::SLocEntry& entry = sources.getLocalSLocEntry(index);
    if (!entry.isExpansion() || !entry.getExpansion().isMacroBodyExpansion())
      continue;
    const clang::SourceLocation name = entry.getExpansion().getExpansionLocStart();
    const std::optional<Builtin::Kind> kind = kindOfName(unit, name);
    const clang::SourceLocation text = entry.getExpansion().getSpellingLoc();
    if (!kind || sources.getFileOffset(text) == 0 || !seen.insert(name).second)
      continue;
    builtins.push_back({*kind, name, sources.getDecomposedLoc(sources.getFileLoc(name)), index,
                        kind == Builtin::Kind::Pragma ? lineAt(sources, text) : ""});
  }
  std::ranges::sort(builtins, std::less(), &Builtin::written);
  return builtins;
}

llvm::ArrayRef<Builtin> builtinsWithin(llvm::ArrayRef<Builtin> builtins, TextSpan span) {
  const auto from = [&](unsigned offset) {
    return std::ranges::lower_bound(builtins, std::pair(span.file, offset), std::less(),
                                    &Builtin::written) -
           builtins.begin();
  };
  return builtins.take_front(from(span.end)).drop_front(from(span.begin));
}

} // namespace arc_rewrite
