// Looks a source up in a build's compile_commands.json.
#pragma once

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

namespace arc_rewrite {

struct SourceCommand {
  std::string source;
  /// What relative paths start from. Empty for the current folder.
  std::string directory;
  /// Without the compiler's name.
  std::vector<std::string> arguments;
};

/// The first command that compiles the source. Flags are never guessed from a similar file.
llvm::Expected<SourceCommand> findCommand(llvm::StringRef buildFolder, llvm::StringRef source);

} // namespace arc_rewrite
