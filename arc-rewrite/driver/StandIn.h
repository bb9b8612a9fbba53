// A rewritten source, as the host compiler sees it.
#pragma once

#include "driver/CommandLine.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {

inline std::string withExtension(llvm::StringRef file, llvm::StringRef extension) {
  llvm::SmallString<256> result(file);
  llvm::sys::path::replace_extension(result, extension);
  return std::string(result);
}

/// A temporary that the host compiles in place of a source. It has the same file name, so that
/// the host gives its outputs the same default names.
struct StandIn {
  std::string source;
  std::string path;
  Words inlinedHeaders;

  std::string objectPath() const { return withExtension(path, "o"); }
  std::string dependenciesPath() const { return path + ".d"; }
};

/// By the input that each replaces.
using StandIns = llvm::DenseMap<const Argument*, StandIn>;

} // namespace arc_rewrite
