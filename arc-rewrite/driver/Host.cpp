// Finds and runs the host compiler.
#include "driver/Host.h"

#include "driver/Installation.h"
#include "driver/OutputFile.h"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>

#include <unistd.h>

#include <cstdlib>

namespace arc_rewrite {
namespace {

namespace sys = llvm::sys;

/// Set for the host, so that a wrapper which leads back to arc-c++ is caught.
constexpr const char* runningMarker = "ARC_CXX_RUNNING";

/// Not for longer than the host runs, since this process may still become arc-rewrite.
auto markRunning() {
  setenv(runningMarker, "1", /*overwrite=*/1);
  return llvm::scope_exit([] { unsetenv(runningMarker); });
}

Words chosenCommand() {
  const std::string setting = sys::Process::GetEnv("ARC_CXX").value_or("");
  if (sys::fs::can_execute(setting))
    return {setting};
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(setting, saver, words);
  return words.empty() ? Words{"c++"} : Words(words.begin(), words.end());
}

/// Passes over arc-c++ itself, which may be on the path under the name c++.
std::optional<std::string> findOtherProgram(llvm::StringRef name) {
  const std::string searchPath = sys::Process::GetEnv("PATH").value_or("/bin:/usr/bin");
  const std::string self = ownCommand("arc-c++");
  for (const llvm::StringRef folder : llvm::split(searchPath, sys::EnvPathSeparator)) {
    const llvm::ErrorOr<std::string> program = sys::findProgramByName(name, folder);
    if (program && sys::fs::can_execute(*program) && !sys::fs::equivalent(*program, self))
      return *program;
  }
  return std::nullopt;
}

llvm::Error resolveProgram(Words& command, llvm::StringRef role, llvm::StringRef advice = {}) {
  const std::optional<std::string> program = findOtherProgram(command.front());
  if (!program)
    return llvm::createStringError("cannot find the " + role + " '" + command.front() + "'" +
                                   advice);
  command.front() = *program;
  return llvm::Error::success();
}

Words takeWords(Words& words, Words::iterator begin, Words::iterator end) {
  Words taken(begin, end);
  words.erase(begin, end);
  return taken;
}

/// The launcher and the compiler, of which either may be empty.
std::pair<Words, Words> takeLaunchedCommand(Words& words) {
  const auto mark = llvm::find(words, "--arc-launch");
  if (mark == words.end())
    return {};
  const auto markIndex = mark - words.begin();
  Words compiler =
      takeWords(words, mark, std::find_if(mark + 1, words.end(), [](llvm::StringRef word) {
                  return word.starts_with("-") || word.starts_with("@");
                }));
  compiler.erase(compiler.begin());
  const auto end = words.begin() + markIndex;
  const auto begin = std::find_if(words.begin(), end,
                                  [](llvm::StringRef word) { return !word.starts_with("--arc-"); });
  return {takeWords(words, begin, end), std::move(compiler)};
}

std::string responseFileText(const Words& arguments) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  for (const std::string& argument : arguments) {
    sys::printArg(stream, argument, /*Quote=*/true);
    stream << '\n';
  }
  return text;
}

llvm::SmallVector<llvm::StringRef> referencesTo(const Words& words) {
  return {words.begin(), words.end()};
}

bool fitsSystemLimits(const Words& command) {
  return sys::commandLineFitsWithinSystemLimits(command.front(), referencesTo(command));
}

llvm::Error cannotRun(const Words& command, const std::string& problem) {
  return llvm::createStringError("cannot run '" + command.front() + "': " + problem);
}

llvm::Expected<int> execute(const Words& command, const Redirects& redirects) {
  const auto marker = markRunning();
  // A parent that ignores this signal would otherwise leave no status to wait for.
  std::signal(SIGCHLD, SIG_DFL);
  std::string problem;
  const sys::ProcessInfo child =
      sys::ExecuteNoWait(command.front(), referencesTo(command), std::nullopt,
                         {redirects.input, redirects.output, redirects.errors}, 0, &problem);
  if (child.Pid == sys::ProcessInfo::InvalidPid)
    return cannotRun(command, problem);
  return waitForwardingSignals(child.Pid);
}

} // namespace

llvm::Error replaceProcess(Words command) {
  auto arguments = llvm::map_to_vector(command, [](std::string& word) { return word.data(); });
  arguments.push_back(nullptr);
  execv(arguments.front(), arguments.data());
  return cannotRun(command, llvm::errnoAsErrorCode().message());
}

llvm::Expected<Host> Host::find(Words& words) {
  if (sys::Process::GetEnv(runningMarker))
    return llvm::createStringError("the host compiler runs arc-c++; set ARC_CXX to a real one");
  auto [launcher, compiler] = takeLaunchedCommand(words);
  // A build may have arc-c++ as its compiler as well as its launcher.
  if (compiler.empty() || sys::fs::equivalent(compiler.front(), ownCommand("arc-c++")))
    compiler = chosenCommand();
  if (llvm::Error error = resolveProgram(compiler, "host compiler",
                                         "; set ARC_CXX to a C++ compiler other than arc-c++"))
    return error;
  if (!launcher.empty())
    if (llvm::Error error = resolveProgram(launcher, "launcher"))
      return error;
  return Host(std::move(launcher), std::move(compiler));
}

Words Host::commandFor(const Words& arguments) const {
  Words command = launcher_;
  llvm::append_range(command, compiler_);
  llvm::append_range(command, arguments);
  return command;
}

llvm::Expected<int> Host::run(const Words& arguments, Scratch& scratch,
                              const Redirects& redirects) const {
  if (const Words command = commandFor(arguments); fitsSystemLimits(command))
    return execute(command, redirects);

  llvm::Expected<std::string> file = scratch.place("arguments");
  if (!file)
    return file.takeError();
  if (llvm::Error error = writeOutput(*file, responseFileText(arguments)))
    return error;
  return execute(commandFor({"@" + *file}), redirects);
}

llvm::Expected<int> Host::become(const Words& arguments) const {
  if (Words command = commandFor(arguments); fitsSystemLimits(command)) {
    const auto marker = markRunning();
    return replaceProcess(std::move(command));
  }
  // This process stays, to remove the response file.
  Scratch scratch(sys::Process::GetRandomNumber());
  return run(arguments, scratch);
}

} // namespace arc_rewrite
