// Finds the runtime from the running command, so that an installed copy can be moved.
#include "driver/Installation.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {
namespace {

std::string underPrefix(llvm::StringRef relative) {
  using llvm::sys::path::parent_path;
  llvm::SmallString<256> path(parent_path(parent_path(ownExecutable())));
  llvm::sys::path::append(path, relative);
  return std::string(path);
}

} // namespace

std::string ownExecutable() {
  return llvm::sys::fs::getMainExecutable("", reinterpret_cast<void*>(&ownExecutable));
}

std::string runtimeIncludes() { return underPrefix("include"); }

std::string runtimeLibrary() { return underPrefix("lib/libarc.a"); }

std::string dispatchLibrary() { return underPrefix("lib/libarc-dispatch.so"); }

} // namespace arc_rewrite
