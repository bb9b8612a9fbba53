// Rewrites one file, as the options of arc-rewrite ask.
#include "driver/RewriteCommand.h"

#include "Version.h"
#include "driver/Clangd.h"
#include "driver/Database.h"
#include "driver/OutputFile.h"
#include "driver/Request.h"
#include "driver/RewriteOptions.h"

#include <clang/Basic/Version.h>

#include <cstdlib>

namespace arc_rewrite {
namespace {

constexpr llvm::StringLiteral versionText =
    "arc-rewrite " ARC_REWRITE_VERSION " (Clang " CLANG_VERSION_STRING ")\n";

llvm::Expected<RewriteRequest> requestFor(const RewriteOptions& options) {
  SourceCommand command{.source = options.source, .directory = {}, .arguments = {}};
  if (options.buildFolder)
    if (llvm::Error error = findCommand(*options.buildFolder, options.source).moveInto(command))
      return error;
  llvm::append_range(command.arguments, options.flags);

  llvm::Expected<CommandLine> line = CommandLine::parse(command.arguments, command.directory);
  if (!line)
    return line.takeError();
  RewriteRequest request = makeRequest(*line);
  request.source = command.source;
  request.directory = command.directory;
  request.optimise &= options.optimise;
  request.manual |= options.manual;
  request.debug |= options.debug;
  return request;
}

llvm::Expected<int> writeResult(llvm::StringRef output, llvm::StringRef text) {
  if (llvm::Error error = writeOutput(output, text))
    return error;
  return EXIT_SUCCESS;
}

llvm::Expected<int> rewriteFile(const RewriteOptions& options) {
  llvm::Expected<RewriteRequest> request = requestFor(options);
  if (!request)
    return request.takeError();
  InputLog inputs;
  const std::optional<Rewritten> rewritten = rewrite(*request, inputs);
  if (!rewritten)
    return EXIT_FAILURE;
  if (llvm::Error error = checkNotAnInput(options.output, *request, inputs))
    return error;
  return writeResult(options.output, rewritten->text);
}

} // namespace

llvm::Expected<int> runRewriteCommand(llvm::ArrayRef<const char*> words) {
  llvm::Expected<RewriteOptions> options = parseRewriteOptions(words);
  if (!options)
    return options.takeError();
  switch (options->action) {
  case RewriteOptions::Action::Rewrite:
    return rewriteFile(*options);
  case RewriteOptions::Action::ShowClangdConfig:
    return writeResult(options->output, clangdConfig());
  case RewriteOptions::Action::ShowHelp:
    return writeResult("-", rewriteHelp());
  case RewriteOptions::Action::ShowVersion:
    return writeResult("-", versionText);
  }
  llvm_unreachable("unknown action");
}

} // namespace arc_rewrite
