// The command line of arc-rewrite.
#pragma once

#include "views/Views.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arc_rewrite {

struct RewriteOptions {
  enum class Action : std::uint8_t { Rewrite, ShowView, ShowClangdConfig, ShowHelp, ShowVersion };

  Action action = Action::Rewrite;
  /// A view may have several, or none for all of the build's.
  std::vector<std::string> sources;
  std::string output;
  std::optional<std::string> buildFolder;
  std::vector<std::string> flags;
  bool optimise = true;
  bool manual = false;
  bool debug = false;
  View view = nullptr;
  std::optional<std::string> function;
  /// 0 for one on each core.
  unsigned jobs = 0;
};

llvm::Expected<RewriteOptions> parseRewriteOptions(llvm::ArrayRef<const char*> words);

std::string rewriteHelp();

} // namespace arc_rewrite
