// What to parse, and how.
#pragma once

#include <llvm/Support/raw_ostream.h>

#include <map>
#include <string>
#include <vector>

namespace arc_rewrite {

class InputLog;

struct ParseOptions {
  std::string source;
  /// Compiler flags, without the compiler's name or the source.
  std::vector<std::string> flags = {};
  /// What relative paths start from. Empty for the current folder.
  std::string directory = {};
  /// The folder that holds arc/arc.h.
  std::string runtimeIncludes = {};
  bool manual = false;
  /// Whether a missing header is an error only in a source that is seen to opt in.
  bool leavesMissingHeaders = false;
  /// Contents by path, which are read in place of what is on disk.
  std::map<std::string, std::string> memoryFiles = {};
  /// The source's leading includes, precompiled, or nothing.
  llvm::StringRef preamble = {};
  /// If set, it is told of all that the parse reads.
  InputLog* inputs = nullptr;
  /// For errors and warnings about the code.
  llvm::raw_ostream* diagnostics = &llvm::errs();
};

} // namespace arc_rewrite
