// Looks up the roles that IncludeRecorder gave.
#include "parse/IncludeGraph.h"

#include <clang/Basic/SourceManager.h>

namespace arc_rewrite {

FileRole IncludeGraph::roleOf(clang::SourceLocation location) const {
  // What has no file, such as a builtin's declaration, is the compiler's own.
  if (location.isInvalid())
    return FileRole::Standard;
  const clang::FileID file = sources_.getFileID(sources_.getExpansionLoc(location));
  const auto [role, isNew] = roles_.try_emplace(file, FileRole::Standard);
  if (isNew)
    if (const auto entry = sources_.getFileEntryRefForID(file); entry && known_.isInRuntime(*entry))
      role->second = FileRole::Runtime;
  return role->second;
}

} // namespace arc_rewrite
