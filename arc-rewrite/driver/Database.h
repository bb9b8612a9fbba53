// Looks sources up in a build's compile_commands.json.
#pragma once

#include <llvm/ADT/ArrayRef.h>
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

/// The first command that compiles each source, or if none is named, each file that the build has.
/// Flags are never guessed from a similar file.
llvm::Expected<std::vector<SourceCommand>> findCommands(llvm::StringRef buildFolder,
                                                        llvm::ArrayRef<std::string> sources);

} // namespace arc_rewrite
