// Reads compile_commands.json with Clang's own reader.
#include "driver/Database.h"

#include <clang/Tooling/JSONCompilationDatabase.h>
#include <clang/Tooling/Tooling.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {

llvm::Expected<std::vector<SourceCommand>> findCommands(llvm::StringRef buildFolder,
                                                        llvm::ArrayRef<std::string> sources) {
  using namespace clang::tooling;

  llvm::SmallString<256> path(buildFolder);
  llvm::sys::path::append(path, "compile_commands.json");
  std::string problem;
  const auto database =
      JSONCompilationDatabase::loadFromFile(path, problem, JSONCommandLineSyntax::Gnu);
  if (!database)
    return llvm::createFileError(path, llvm::createStringError(problem));

  std::vector<std::string> wanted = sources;
  if (wanted.empty()) {
    wanted = database->getAllFiles();
    llvm::sort(wanted);
  }
  std::vector<SourceCommand> found;
  for (const std::string& source : wanted) {
    const std::string absoluteSource = getAbsolutePath(source);
    const std::vector<CompileCommand> commands = database->getCompileCommands(absoluteSource);
    if (commands.empty() || commands.front().CommandLine.empty())
      return llvm::createFileError(path,
                                   llvm::createStringError("no command for '" + source + "'"));
    const CompileCommand& command = commands.front();
    found.push_back({.source = absoluteSource,
                     .directory = command.Directory,
                     .arguments = llvm::ArrayRef(command.CommandLine).drop_front().vec()});
  }
  return found;
}

} // namespace arc_rewrite
