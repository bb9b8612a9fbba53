// Rewrites a command line's C++ sources, and has the host compiler carry it out on the results.
#include "driver/Compilation.h"

#include "driver/Candidates.h"
#include "driver/Dependencies.h"
#include "driver/HostCommand.h"
#include "driver/HostDefaults.h"
#include "driver/LineMarkers.h"
#include "driver/OutputFile.h"
#include "driver/Request.h"

#include <llvm/Support/xxhash.h>

#include <cstdlib>

namespace arc_rewrite {
namespace {

class Compilation {
public:
  Compilation(const CommandLine& line, const Host& host) : line_(line), host_(host) {}

  llvm::Expected<int> run();

private:
  llvm::Error rewriteSources();
  llvm::Error rewriteSource(const Argument& source, RewriteRequest request);
  [[nodiscard]] std::uint64_t hashOfSources() const;
  llvm::Expected<int> runPlan(const HostPlan& plan, Scratch& scratch) const;
  llvm::Expected<int> runCommand(const HostCommand& command, Scratch& scratch) const;

  const CommandLine& line_;
  const Host& host_;
  /// The sources that the host cannot read for itself.
  std::vector<std::pair<const Argument*, Rewritten>> replaced_;
  bool refused_ = false;
};

llvm::Expected<int> Compilation::run() {
  if (llvm::Error error = rewriteSources())
    return error;
  if (refused_)
    return EXIT_FAILURE;

  // Only now, so that a signal still stops the rewriter at once.
  Scratch scratch(hashOfSources());
  StandIns standIns;
  for (const auto& [input, rewritten] : replaced_)
    if (llvm::Error error =
            writeStandIn(input->values.front(), rewritten, scratch).moveInto(standIns[input]))
      return error;
  llvm::Expected<HostPlan> plan = planHostCommands(line_, standIns);
  if (!plan)
    return plan.takeError();
  return runPlan(*plan, scratch);
}

llvm::Error Compilation::rewriteSources() {
  llvm::Expected<std::vector<const Argument*>> sources = findCandidates(line_, host_);
  if (!sources || sources->empty())
    return sources.takeError();
  llvm::Expected<CommandLine> hostLine = withHostDefaults(line_, host_);
  if (!hostLine)
    return hostLine.takeError();
  RewriteRequest request = makeRequest(*hostLine);
  request.leavesMissingHeaders = true;
  for (const Argument* source : *sources)
    if (llvm::Error error = rewriteSource(*source, request))
      return error;
  return llvm::Error::success();
}

llvm::Error Compilation::rewriteSource(const Argument& source, RewriteRequest request) {
  request.source = source.values.front();
  if (source.isStandardInput()) {
    request.source = standardInputName;
    if (llvm::Error error = readText("-").moveInto(request.text))
      return error;
  }
  InputLog inputs;
  std::optional<Rewritten> rewritten = rewrite(request, inputs);
  refused_ |= !rewritten;
  if (!rewritten || (!rewritten->usesDialect && !request.text))
    return llvm::Error::success();

  // The host cannot check these: it sees only the stand-in, and writes its rule to a temporary.
  const std::optional<std::string> rule = dependencyFile(line_, request.source);
  if (rule)
    if (llvm::Error error = checkWritable(*rule))
      return error;
  for (const std::string& output : {line_.output().str(), rule.value_or("")})
    if (llvm::Error error = checkNotAnInput(output, request, inputs))
      return error;
  replaced_.emplace_back(&source, std::move(*rewritten));
  return llvm::Error::success();
}

std::uint64_t Compilation::hashOfSources() const {
  std::uint64_t hash = 0;
  for (const Rewritten& rewritten : llvm::make_second_range(replaced_))
    hash += llvm::xxh3_64bits(rewritten.text);
  return hash;
}

llvm::Expected<int> Compilation::runPlan(const HostPlan& plan, Scratch& scratch) const {
  int worstStatus = EXIT_SUCCESS;
  for (const HostCommand& command : plan.commands) {
    llvm::Expected<int> status = runCommand(command, scratch);
    if (!status)
      return status;
    worstStatus = std::max(worstStatus, *status);
  }
  if (plan.link && worstStatus == EXIT_SUCCESS)
    return runCommand(*plan.link, scratch);
  return worstStatus;
}

llvm::Expected<int> Compilation::runCommand(const HostCommand& command, Scratch& scratch) const {
  if (!command.standIn)
    return host_.run(command.arguments, scratch);
  const StandIn& standIn = *command.standIn;
  const std::string preprocessed = standIn.preprocessedPath();
  Redirects redirects;
  if (standIn.isPiped)
    redirects.input = standIn.path;
  if (line_.preprocesses())
    redirects.output = preprocessed;

  llvm::Expected<int> status = host_.run(command.arguments, scratch, redirects);
  if (!status)
    return status;
  if (*status == EXIT_SUCCESS)
    if (llvm::Error error = deliverPreprocessed(line_, standIn))
      return error;
  if (llvm::Error error = deliverDependencies(line_, standIn))
    return error;
  return status;
}

} // namespace

llvm::Expected<int> runCompilation(std::vector<std::string> words) {
  llvm::Expected<Host> host = Host::find(words);
  if (!host)
    return host.takeError();
  llvm::Expected<CommandLine> line = CommandLine::parse(words);
  if (!line)
    return line.takeError();
  return Compilation(*line, *host).run();
}

} // namespace arc_rewrite
