// The command line of arc-rewrite.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arc_rewrite {

struct RewriteOptions {
  enum class Action : std::uint8_t { Rewrite, ShowClangdConfig, ShowHelp, ShowVersion };

  Action action = Action::Rewrite;
  std::string source;
  std::string output;
  std::optional<std::string> buildFolder;
  std::vector<std::string> flags;
  bool optimise = true;
  bool manual = false;
  bool debug = false;
};

llvm::Expected<RewriteOptions> parseRewriteOptions(llvm::ArrayRef<const char*> words);

std::string rewriteHelp();

} // namespace arc_rewrite
