// Whose file it is shows on entry. Whether it has opted in shows only when every edge is known.
#include "parse/IncludeRecorder.h"

#include "parse/Fragments.h"

#include <clang/Basic/SourceManager.h>

namespace arc_rewrite {

IncludeRecorder::IncludeRecorder(clang::Preprocessor& preprocessor, const ParseOptions& options)
    : sources_(preprocessor.getSourceManager()), known_(preprocessor.getFileManager(), options),
      graph_(sources_, known_), manual_(options.manual),
      leavesMissingHeaders_(options.leavesMissingHeaders) {}

void IncludeRecorder::InclusionDirective(
    clang::SourceLocation hash, const clang::Token&, llvm::StringRef name, bool isAngled,
    clang::CharSourceRange nameRange, clang::OptionalFileEntryRef file, llvm::StringRef searchPath,
    llvm::StringRef, const clang::Module*, bool, clang::SrcMgr::CharacteristicKind) {
  if (!file) {
    missedUserHeader_ |= !leavesMissingHeaders_ && (!isAngled || name.starts_with("arc/"));
    return;
  }
  const clang::FileID includer = sources_.getFileID(hash);
  const clang::OptionalFileEntryRef includerFile = sources_.getFileEntryRefForID(includer);
  const bool beside = !isAngled && includerFile && searchPath == includerFile->getDir().getName();
  // The name may come from a macro, whose use then ends the directive.
  clang::CharSourceRange directive = nameRange.getBegin().isMacroID()
                                         ? sources_.getExpansionRange(nameRange.getBegin())
                                         : nameRange;
  directive.setBegin(hash);
  graph_.inclusions_.push_back({includer, directive, *file, {}, name.str(), beside});
}

void IncludeRecorder::LexedFileChanged(clang::FileID file, LexedFileChangeReason reason,
                                       clang::SrcMgr::CharacteristicKind kind,
                                       clang::FileID previous, clang::SourceLocation) {
  if (reason == LexedFileChangeReason::EnterFile && sources_.getFileEntryRefForID(file)) {
    if (file != sources_.getMainFileID())
      graph_.inclusions_.back().entered = file;
    const FileRole role = roleOnEntry(file, previous, clang::SrcMgr::isSystem(kind));
    graph_.roles_[file] = role;
  }
  inUserFile_ = graph_.roles_.lookup_or(file, FileRole::Standard) == FileRole::Plain;
}

void IncludeRecorder::SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation) {
  if (inUserFile_)
    graph_.skipped_.push_back(range);
}

FileRole IncludeRecorder::roleOnEntry(clang::FileID file, clang::FileID includer,
                                      bool isSystem) const {
  if (file == sources_.getMainFileID())
    return FileRole::Plain;
  const clang::FileEntryRef entry = graph_.inclusions_.back().file;
  if (isSystem && (graph_.roles_.lookup_or(includer, FileRole::Plain) == FileRole::Standard ||
                   known_.isStandard(entry)))
    return FileRole::Standard;
  if (known_.isInRuntime(entry))
    return FileRole::Runtime;
  const bool forRuntime = graph_.roles_.lookup_or(includer, FileRole::Plain) == FileRole::Runtime;
  return isSystem && forRuntime ? FileRole::Standard : FileRole::Plain;
}

llvm::DenseSet<const clang::FileEntry*> IncludeRecorder::filesThatOptIn() const {
  const clang::FileEntry* mainFile = sources_.getFileEntryForID(sources_.getMainFileID());
  llvm::DenseMap<const clang::FileEntry*, llvm::SmallVector<const clang::FileEntry*>> includers;
  for (const Inclusion& inclusion : graph_.inclusions_) {
    // An -include flag acts for the main file.
    const clang::FileEntry* includer = sources_.getFileEntryForID(inclusion.includer);
    includers[&inclusion.file.getFileEntry()].push_back(includer ? includer : mainFile);
  }

  llvm::DenseSet<const clang::FileEntry*> reached;
  llvm::SmallVector<const clang::FileEntry*> pending = {known_.optInHeader()};
  while (!pending.empty()) {
    for (const clang::FileEntry* includer : includers[pending.pop_back_val()])
      if (reached.insert(includer).second)
        pending.push_back(includer);
  }
  return reached;
}

const IncludeGraph& IncludeRecorder::finish(const TokenStream& tokens) {
  const llvm::DenseSet<const clang::FileEntry*> optedIn = filesThatOptIn();
  graph_.usesDialect_ = !optedIn.empty();
  for (auto& [file, role] : graph_.roles_) {
    if (manual_ && file == sources_.getMainFileID())
      role = FileRole::Manual;
    else if (role == FileRole::Plain && optedIn.contains(sources_.getFileEntryForID(file)))
      role = FileRole::Dialect;
  }
  findFragments(tokens, graph_, [&](clang::SourceLocation location) {
    graph_.roles_[sources_.getDecomposedExpansionLoc(location).first] = FileRole::Dialect;
  });
  return graph_;
}

} // namespace arc_rewrite
