// The runtime's folder is compared by its real path, as it may be reached through a link.
#include "parse/KnownHeaders.h"

#include "parse/ClangPaths.h"

#include <llvm/Support/Path.h>

namespace arc_rewrite {
namespace {

bool isWithin(llvm::StringRef path, llvm::StringRef folder) {
  return !folder.empty() && path.consume_front(folder) &&
         (path.empty() || llvm::sys::path::is_separator(path.front()));
}

} // namespace

KnownHeaders::KnownHeaders(clang::FileManager& files, const ParseOptions& options)
    : files_(files),
      // As in include/c++/12, include/x86_64-linux-gnu/c++/12 and include/c++/v1.
      standardLibraryPath_(R"(/include/([^/]+/)?c\+\+/v?[0-9])") {
  if (const auto header = files.getOptionalFileRef(options.runtimeIncludes + "/arc/arc.h")) {
    optInHeader_ = &header->getFileEntry();
    runtimeFolder_ = files.getCanonicalName(header->getDir());
  }
}

bool KnownHeaders::isStandard(llvm::StringRef path) const {
  return isWithin(path, clangResources) || standardLibraryPath_.match(path);
}

bool KnownHeaders::isInRuntime(clang::FileEntryRef file) const {
  return isWithin(files_.getCanonicalName(file.getDir()), runtimeFolder_);
}

} // namespace arc_rewrite
