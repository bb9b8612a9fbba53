// Rewrites one file, or shows a view of some, as the options of arc-rewrite ask.
#include "driver/RewriteCommand.h"

#include "Version.h"
#include "driver/Clangd.h"
#include "driver/Database.h"
#include "driver/Inspection.h"
#include "driver/OutputFile.h"
#include "driver/Request.h"
#include "driver/RewriteOptions.h"
#include "views/Summary.h"

#include <clang/Basic/Version.h>
#include <llvm/Support/Process.h>

#include <cstdlib>

namespace arc_rewrite {
namespace {

constexpr llvm::StringLiteral versionText =
    "arc-rewrite " ARC_REWRITE_VERSION " (Clang " CLANG_VERSION_STRING ")\n";

llvm::Expected<std::vector<SourceCommand>> commandsFor(const RewriteOptions& options) {
  if (options.buildFolder)
    return findCommands(*options.buildFolder, options.sources);
  std::vector<SourceCommand> commands;
  commands.reserve(options.sources.size());
  for (const std::string& source : options.sources)
    commands.push_back({.source = source, .directory = {}, .arguments = {}});
  return commands;
}

/// `c++` would take a .c file for C++, but a build gives it to the C compiler.
bool isCxxInBuild(const Argument& input) {
  return input.isCxx() && (input.language != "none" || !input.values.front().ends_with(".c"));
}

llvm::Expected<std::vector<RewriteRequest>> requestsFor(const RewriteOptions& options) {
  llvm::Expected<std::vector<SourceCommand>> commands = commandsFor(options);
  if (!commands)
    return commands.takeError();
  std::vector<RewriteRequest> requests;
  for (SourceCommand& command : *commands) {
    llvm::append_range(command.arguments, options.flags);
    llvm::Expected<CommandLine> line = CommandLine::parse(command.arguments, command.directory);
    if (!line)
      return line.takeError();
    if (options.sources.empty() && llvm::none_of(line->arguments, isCxxInBuild))
      continue;
    RewriteRequest& request = requests.emplace_back(makeRequest(*line));
    request.source = command.source;
    request.directory = command.directory;
    request.optimise &= options.optimise;
    request.manual |= options.manual;
    // A debug build's additions would bury the counting that a view is for.
    request.debug = options.debug || (request.debug && !options.view);
  }
  return requests;
}

llvm::Expected<int> writeResult(llvm::StringRef output, llvm::StringRef text) {
  if (llvm::Error error = writeOutput(output, text))
    return error;
  return EXIT_SUCCESS;
}

llvm::Expected<int> rewriteFile(const RewriteOptions& options) {
  llvm::Expected<std::vector<RewriteRequest>> requests = requestsFor(options);
  if (!requests)
    return requests.takeError();
  const RewriteRequest& request = requests->front();
  InputLog inputs;
  const std::optional<Rewritten> rewritten = rewrite(request, inputs);
  if (!rewritten)
    return EXIT_FAILURE;
  if (llvm::Error error = checkNotAnInput(options.output, request, inputs))
    return error;
  return writeResult(options.output, rewritten->text);
}

bool wantsColours(llvm::StringRef output) {
  return output == "-" && llvm::outs().has_colors() &&
         llvm::sys::Process::GetEnv("NO_COLOR").value_or("").empty();
}

llvm::Expected<int> showView(const RewriteOptions& options) {
  llvm::Expected<std::vector<RewriteRequest>> requests = requestsFor(options);
  if (!requests)
    return requests.takeError();
  if (requests->empty())
    return llvm::createStringError("the build in '" + *options.buildFolder + "' has no C++ source");
  llvm::Expected<Report> report = inspectAll(*requests, options.jobs, options.output);
  if (!report)
    return report.takeError();
  const size_t refused = report->refused.size();
  if (refused == requests->size())
    return EXIT_FAILURE;
  if (options.function && !keepFunction(*report, *options.function))
    return llvm::createStringError("no function named '" + *options.function +
                                   "' is defined in code that uses ARC");

  std::string text;
  llvm::raw_string_ostream stream(text);
  stream.enable_colors(wantsColours(options.output));
  options.view(*report, stream);
  if (llvm::Error error = writeOutput(options.output, text))
    return error;
  if (refused > 0)
    return llvm::createStringError(llvm::Twine(refused) + " of " + llvm::Twine(requests->size()) +
                                   " sources could not be rewritten; the view has the others");
  return EXIT_SUCCESS;
}

} // namespace

llvm::Expected<int> runRewriteCommand(llvm::ArrayRef<const char*> words) {
  llvm::Expected<RewriteOptions> options = parseRewriteOptions(words);
  if (!options)
    return options.takeError();
  switch (options->action) {
  case RewriteOptions::Action::Rewrite:
    return rewriteFile(*options);
  case RewriteOptions::Action::ShowView:
    return showView(*options);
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
