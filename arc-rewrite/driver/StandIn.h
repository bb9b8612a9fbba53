// A rewritten source, as the host compiler sees it.
#pragma once

#include "driver/CommandLine.h"
#include "driver/Scratch.h"
#include "pipeline/Rewrite.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {

inline std::string withExtension(llvm::StringRef file, llvm::StringRef extension) {
  llvm::SmallString<256> result(file);
  llvm::sys::path::replace_extension(result, extension);
  return std::string(result);
}

/// What compilers call a source that they read from standard input.
inline constexpr llvm::StringLiteral standardInputName = "<stdin>";

/// The folder as the path spells it, with its last slash. Empty for a bare name.
inline llvm::StringRef folderOf(llvm::StringRef file) {
  return file.drop_back(llvm::sys::path::filename(file).size());
}

/// A temporary that the host compiles in place of a source. It has the same file name, so that
/// the host gives its outputs the same default names.
struct StandIn {
  std::string source;
  std::string path;
  Words inlinedHeaders;
  bool holdsForcedHeaders = false;
  /// The temporaries beside it that hold its inlined system headers.
  Words systemParts = {};
  /// Standard input that does not opt in, which the host reads from there too.
  bool isPiped = false;

  bool isStandardInput() const { return source == "-"; }
  std::string preprocessedPath() const { return path + ".ii"; }
  std::string objectPath() const { return withExtension(path, "o"); }
  std::string dependenciesPath() const { return path + ".d"; }
};

llvm::Expected<StandIn> writeStandIn(const std::string& source, const Rewritten& rewritten,
                                     Scratch& scratch);

/// By the input that each replaces.
using StandIns = llvm::DenseMap<const Argument*, StandIn>;

} // namespace arc_rewrite
