// Runs the stages on one source file.
#pragma once

#include <llvm/Support/raw_ostream.h>

#include <optional>
#include <string>
#include <vector>

namespace arc_rewrite {

class InputLog;
struct Report;

struct RewriteRequest {
  std::string source;
  /// Compiler flags, without the compiler's name or the source.
  std::vector<std::string> flags;
  /// What relative paths start from. Empty for the current folder.
  std::string directory;
  /// The folder that holds arc/arc.h.
  std::string runtimeIncludes;
  bool optimise = true;
  bool manual = false;
  /// Whether to add what the reports of ARC_DEBUG need.
  bool debug = false;
  /// Whether a missing header is an error only in a source that is seen to opt in. A host compiler
  /// may have it precompiled, or take another branch.
  bool leavesMissingHeaders = false;
  /// The source's text, if it is not in a file.
  std::optional<std::string> text;
};

struct Rewritten {
  std::string text;
  /// If not, the text is the source, byte for byte.
  bool usesDialect = false;
  /// The headers that the text holds in place of an #include.
  std::vector<std::string> inlinedHeaders;
  /// Whether the text starts with what the -include flags name, and so is compiled without them.
  bool holdsForcedHeaders = false;
};

/// Gives nothing after an error, which it has printed on standard error. `inputs` is told what the
/// result depends on.
std::optional<Rewritten> rewrite(const RewriteRequest& request, InputLog& inputs);

/// Does the same work, and gives what it did in place of the text. Errors and warnings about the
/// code go to `diagnostics`. Several threads may call this at once.
std::optional<Report> inspect(const RewriteRequest& request, InputLog& inputs,
                              llvm::raw_ostream& diagnostics);

} // namespace arc_rewrite
