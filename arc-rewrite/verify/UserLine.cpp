// Asks the file system once for each spelling of a path.
#include "verify/UserLine.h"

namespace arc_rewrite {

UserLine UserLines::of(clang::SourceLocation location, const clang::SourceManager& sources) {
  if (location.isInvalid())
    return {};
  // Clang works out the column too, which in a file's last line takes a search for its start.
  const auto [written, offset] = sources.getDecomposedExpansionLoc(location);
  const clang::PresumedLoc presumed = sources.getPresumedLoc(
      sources.translateLineCol(written, sources.getLineNumber(written, offset), 1));
  if (presumed.isInvalid())
    return {};
  const llvm::StringRef path = presumed.getFilename();
  const auto [spelling, isNew] = bySpelling_.try_emplace(path);
  if (isNew) {
    clang::FileManager& files = sources.getFileManager();
    const clang::OptionalFileEntryRef file = files.getOptionalFileRef(path);
    const llvm::StringRef realPath = file ? files.getCanonicalName(*file) : path;
    spelling->second = byRealPath_.try_emplace(realPath, paths_.size()).first->second;
    paths_.push_back(path.str());
  }
  return {spelling->second, presumed.getLine()};
}

} // namespace arc_rewrite
