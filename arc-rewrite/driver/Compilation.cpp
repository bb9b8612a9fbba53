// Rewrites a command line's C++ sources, and has the host compiler carry it out on the results.
#include "driver/Compilation.h"

#include "driver/Dependencies.h"
#include "driver/Host.h"
#include "driver/HostCommand.h"
#include "driver/Request.h"

#include <llvm/Support/FileSystem.h>

#include <cstdlib>

namespace arc_rewrite {
namespace {

class Compilation {
public:
  Compilation(const CommandLine& line, const Host& host) : line_(line), host_(host) {}

  llvm::Expected<int> run();

private:
  llvm::Error rewriteSource(const Argument& source, RewriteRequest request);
  llvm::Expected<StandIns> writeStandIns(Scratch& scratch) const;
  llvm::Expected<int> runPlan(const HostPlan& plan, Scratch& scratch) const;

  const CommandLine& line_;
  const Host& host_;
  std::vector<std::pair<const Argument*, Rewritten>> dialectSources_;
  bool refused_ = false;
};

llvm::Expected<int> Compilation::run() {
  const RewriteRequest request = makeRequest(line_);
  for (const Argument& argument : line_.arguments)
    if (argument.isCxxFile())
      if (llvm::Error error = rewriteSource(argument, request))
        return error;
  if (refused_)
    return EXIT_FAILURE;

  // Only now, so that a signal still stops the rewriter at once.
  Scratch scratch;
  llvm::Expected<StandIns> standIns = writeStandIns(scratch);
  if (!standIns)
    return standIns.takeError();
  llvm::Expected<HostPlan> plan = planHostCommands(line_, *standIns);
  if (!plan)
    return plan.takeError();
  return runPlan(*plan, scratch);
}

llvm::Error Compilation::rewriteSource(const Argument& source, RewriteRequest request) {
  request.source = source.values.front();
  // The host reports a missing file, and reads a pipe, which can be done only once.
  if (!llvm::sys::fs::is_regular_file(request.source))
    return llvm::Error::success();
  std::optional<Rewritten> rewritten = rewrite(request);
  refused_ |= !rewritten;
  if (!rewritten || !rewritten->usesDialect)
    return llvm::Error::success();

  // The host cannot check this: it sees only the stand-in.
  for (const std::string& output :
       {line_.output().str(), dependencyFile(line_, request.source).value_or("")})
    if (llvm::Error error = checkNotAnInput(output, request, *rewritten))
      return error;
  dialectSources_.emplace_back(&source, std::move(*rewritten));
  return llvm::Error::success();
}

llvm::Expected<StandIns> Compilation::writeStandIns(Scratch& scratch) const {
  StandIns standIns;
  for (const auto& [input, rewritten] : dialectSources_) {
    const std::string& source = input->values.front();
    // As deep as the source, so that #include "../x.h" cannot climb out to a stranger's file.
    llvm::SmallString<256> realSource;
    if (const std::error_code error = llvm::sys::fs::real_path(source, realSource))
      return llvm::createFileError(source, error);
    llvm::Expected<std::string> path =
        scratch.write(llvm::sys::path::filename(source), rewritten.text, realSource.count('/'));
    if (!path)
      return path.takeError();
    standIns[input] = {.source = source, .path = *path, .inlinedHeaders = rewritten.inlinedHeaders};
  }
  return standIns;
}

llvm::Expected<int> Compilation::runPlan(const HostPlan& plan, Scratch& scratch) const {
  int worstStatus = EXIT_SUCCESS;
  for (const HostCommand& command : plan.commands) {
    llvm::Expected<int> status = host_.run(command.arguments, scratch);
    if (!status)
      return status;
    worstStatus = std::max(worstStatus, *status);
    if (command.standIn)
      if (llvm::Error error = deliverDependencies(line_, *command.standIn))
        return error;
  }
  if (plan.link && worstStatus == EXIT_SUCCESS)
    return host_.run(plan.link->arguments, scratch);
  return worstStatus;
}

} // namespace

llvm::Expected<int> runCompilation(const std::vector<std::string>& words) {
  llvm::Expected<CommandLine> line = CommandLine::parse(words);
  if (!line)
    return line.takeError();
  llvm::Expected<Host> host = Host::find();
  if (!host)
    return host.takeError();
  return Compilation(*line, *host).run();
}

} // namespace arc_rewrite
