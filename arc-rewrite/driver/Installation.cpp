// Finds the runtime from the running command, so that an installed copy can be moved.
#include "driver/Installation.h"

#include <clang/Tooling/Tooling.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {

std::string ownExecutable() {
  return llvm::sys::fs::getMainExecutable("", reinterpret_cast<void*>(&ownExecutable));
}

Installation::Installation(llvm::StringRef prefix) {
  using llvm::sys::path::parent_path;
  // Programs record these paths, and may be run from any folder.
  prefix_ = prefix.empty() ? parent_path(parent_path(ownExecutable())).str()
                           : clang::tooling::getAbsolutePath(prefix);
}

std::string Installation::file(llvm::StringRef relative) const {
  llvm::SmallString<256> path(prefix_);
  llvm::sys::path::append(path, relative);
  return std::string(path);
}

} // namespace arc_rewrite
