// Looks up the roles that IncludeRecorder gave.
#include "parse/IncludeGraph.h"

#include <clang/Basic/SourceManager.h>

namespace arc_rewrite {

FileRole IncludeGraph::roleOf(clang::SourceLocation location) const {
  // What has no file, such as a builtin's declaration, is the compiler's own.
  if (location.isInvalid())
    return FileRole::Standard;
  return roles_.lookup_or(sources_.getFileID(sources_.getExpansionLoc(location)),
                          FileRole::Standard);
}

} // namespace arc_rewrite
