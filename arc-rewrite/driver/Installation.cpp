// Finds the runtime from the running command, so that an installed copy can be moved.
#include "driver/Installation.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {
namespace {

using llvm::sys::path::parent_path;

/// With symbolic links resolved.
llvm::StringRef commandFolder() {
  static const std::string command =
      llvm::sys::fs::getMainExecutable("", reinterpret_cast<void*>(&commandFolder));
  return parent_path(command);
}

} // namespace

std::string ownCommand(llvm::StringRef name) { return (commandFolder() + "/" + name).str(); }

Installation::Installation(llvm::StringRef prefix) {
  // Programs record these paths, and may be run from any folder.
  llvm::SmallString<256> folder(prefix.empty() ? parent_path(commandFolder()) : prefix);
  std::ignore = llvm::sys::fs::make_absolute(folder);
  llvm::sys::path::remove_dots(folder);
  prefix_ = folder.str();
}

std::string Installation::file(llvm::StringRef relative) const {
  llvm::SmallString<256> path(prefix_);
  llvm::sys::path::append(path, relative);
  return std::string(path);
}

} // namespace arc_rewrite
