// Whether to inline is decided for a file, and its text is rendered anew each time it is entered.
#include "render/Inlining.h"

#include "render/HeaderNames.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Support/SaveAndRestore.h>

namespace arc_rewrite {
namespace {

using clang::FileID;

/// In the main file these have no effect, and earn a warning.
bool isOnlyForHeaders(llvm::StringRef first, llvm::StringRef second) {
  return first == "once" || ((first == "GCC" || first == "clang") && second == "system_header");
}

Patch erasure(const LexedText& text, llvm::ArrayRef<RawToken> tokens,
              std::string replacement = {}) {
  return {text.beginOf(tokens.front()), text.endOf(tokens.back()), std::move(replacement)};
}

void erasePragmaOperators(const LexedText& text, Patches& patches) {
  const llvm::ArrayRef<RawToken> tokens = text.tokens();
  for (size_t index = 0; index + 3 < tokens.size(); ++index) {
    if (!tokens[index].startsLine || tokens[index].word() != "_Pragma")
      continue;
    const auto [first, second] = tokens[index + 2].word().trim("\" ").split(' ');
    if (isOnlyForHeaders(first, second.trim()))
      patches.push_back(erasure(text, tokens.slice(index, 4)));
  }
}

class Inliner {
public:
  Inliner(const Unit& unit, PatchesByFile patches) : unit_(unit), patches_(std::move(patches)) {
    for (const Inclusion& inclusion : unit.files.inclusions())
      inclusionAt_[clang::Lexer::AdvanceToTokenCharacter(
          inclusion.directive.getBegin(), 0, unit.sources, unit.preprocessor.getLangOpts())] =
          &inclusion;
  }

  std::optional<Rendered> run() {
    findInlinedFiles();
    const bool holdsForced = llvm::any_of(unit_.files.inclusions(), [&](const Inclusion& each) {
      return isForced(each) && (isInlined(each) || needsRewrittenRuntime(each.entered));
    });
    std::string text = holdsForced ? renderForcedHeaders() : "";
    text += render(unit_.sources.getMainFileID());
    if (refused_)
      return std::nullopt;
    return Rendered{std::move(text), inlinedNames(), holdsForced};
  }

private:
  [[nodiscard]] const clang::FileEntry* entryOf(FileID file) const {
    return unit_.sources.getFileEntryForID(file);
  }

  [[nodiscard]] bool isInlined(const Inclusion& inclusion) const {
    return inlined_.contains(&inclusion.file.getFileEntry());
  }

  [[nodiscard]] std::vector<std::string> inlinedNames() const {
    llvm::SetVector<llvm::StringRef> names;
    for (const Inclusion& inclusion : unit_.files.inclusions())
      if (isInlined(inclusion))
        names.insert(inclusion.file.getName());
    return {names.begin(), names.end()};
  }

  void findInlinedFiles() {
    llvm::DenseMap<const clang::FileEntry*, llvm::SmallVector<FileID>> includers;
    for (const Inclusion& inclusion : unit_.files.inclusions())
      includers[&inclusion.file.getFileEntry()].push_back(inclusion.includer);
    llvm::SmallVector<FileID> pending(llvm::make_first_range(patches_));
    for (const Inclusion& inclusion : unit_.files.inclusions())
      if (isShadowedByMainFolder(unit_, inclusion))
        pending.push_back(inclusion.includer);
    while (!pending.empty())
      if (const clang::FileEntry* file = entryOf(pending.pop_back_val());
          inlined_.insert(file).second)
        llvm::append_range(pending, includers[file]);
  }

  /// By -include, and not by -imacros.
  [[nodiscard]] bool isForced(const Inclusion& inclusion) const {
    return !entryOf(inclusion.includer) && inclusion.entered.isValid() &&
           llvm::is_contained(unit_.preprocessor.getPreprocessorOpts().Includes,
                              inclusion.spelledName);
  }

  /// Such a header must come after the output's first line, which defines ARC_REWRITTEN.
  [[nodiscard]] bool needsRewrittenRuntime(FileID header) const {
    const FileRole role = unit_.files.roleOf(unit_.sources.getLocForStartOfFile(header));
    return role == FileRole::Dialect || role == FileRole::Runtime;
  }

  /// At its end, so that `#pragma GCC system_header` counts.
  [[nodiscard]] bool isSystemHeader(FileID header) const {
    return unit_.sources.isInSystemHeader(unit_.sources.getLocForEndOfFile(header));
  }

  std::string renderForcedHeaders() {
    std::string text;
    for (const Inclusion& inclusion : unit_.files.inclusions())
      if (isForced(inclusion))
        text += (isInlined(inclusion) ? renderHeader(inclusion.entered) : directiveFor(inclusion)) +
                "\n\n";
    return text;
  }

  std::string directiveFor(const Inclusion& forced) {
    const clang::SourceLocation start = unit_.sources.getLocForStartOfFile(forced.entered);
    if (unit_.sources.isInSystemHeader(start))
      return "#include <" + forced.spelledName + ">";
    const std::optional<std::string> name = nameFromMainFolder(unit_, forced.file, start);
    refused_ |= !name;
    return "#include " + name.value_or("");
  }

  std::string renderHeader(FileID header) {
    if (inSystemHeader_ || !isSystemHeader(header))
      return render(header);
    const llvm::SaveAndRestore inside(inSystemHeader_, true);
    return (systemHeaderBegin + render(header) + systemHeaderEnd).str();
  }

  std::string render(FileID file) {
    Patches patches = std::move(patches_[file]);
    const LexedText text(unit_, unit_.sources.getBufferData(file));
    const bool isHeader = file != unit_.sources.getMainFileID();
    for (const Directive& directive : text.directives()) {
      const Inclusion* inclusion = inclusionAt_.lookup(
          unit_.sources.getComposedLoc(file, text.beginOf(directive.tokens.front())));
      if (inclusion && isInlined(*inclusion))
        patches.push_back(
            erasure(text, directive.tokens,
                    inclusion->entered.isValid() ? renderHeader(inclusion->entered) : ""));
      else if (isHeader && directive.name() == "pragma" &&
               isOnlyForHeaders(directive.word(2), directive.word(3)))
        patches.push_back(erasure(text, directive.tokens));
      else if (isHeader && !HeaderNames(unit_, file, text).respell(directive, inclusion, patches))
        refused_ = true;
    }
    if (isHeader)
      erasePragmaOperators(text, patches);
    sortPatches(patches);
    return splice(unit_, wholeFile(unit_, file), patches, Layout::Lines);
  }

  const Unit& unit_;
  PatchesByFile patches_;
  llvm::DenseMap<clang::SourceLocation, const Inclusion*> inclusionAt_;
  llvm::DenseSet<const clang::FileEntry*> inlined_;
  bool inSystemHeader_ = false;
  bool refused_ = false;
};

} // namespace

std::optional<Rendered> inlineHeaders(const Unit& unit, PatchesByFile patches) {
  return Inliner(unit, std::move(patches)).run();
}

} // namespace arc_rewrite
