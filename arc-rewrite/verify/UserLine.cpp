// Asks the file system once for each spelling of a path.
#include "verify/UserLine.h"

namespace arc_rewrite {

UserLine UserLines::of(clang::SourceLocation location, const clang::SourceManager& sources) {
  const clang::PresumedLoc presumed = sources.getPresumedLoc(location);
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
