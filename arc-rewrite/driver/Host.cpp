// Finds and runs the host compiler.
#include "driver/Host.h"

#include "driver/Installation.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>

#include <cstdlib>

namespace arc_rewrite {
namespace {

namespace sys = llvm::sys;

/// Set for the host, so that a wrapper which leads back to arc-c++ is caught.
constexpr const char* runningMarker = "ARC_CXX_RUNNING";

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
  const std::string searchPath = sys::Process::GetEnv("PATH").value_or("");
  const std::string self = ownExecutable();
  for (const llvm::StringRef folder : llvm::split(searchPath, sys::EnvPathSeparator)) {
    const llvm::ErrorOr<std::string> program = sys::findProgramByName(name, folder);
    if (program && sys::fs::can_execute(*program) && !sys::fs::equivalent(*program, self))
      return *program;
  }
  return std::nullopt;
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

llvm::Expected<int> execute(llvm::ArrayRef<llvm::StringRef> command) {
  setenv(runningMarker, "1", /*overwrite=*/1);
  std::string problem;
  const sys::ProcessInfo child =
      sys::ExecuteNoWait(command.front(), command, std::nullopt, {}, 0, &problem);
  if (child.Pid == sys::ProcessInfo::InvalidPid)
    return llvm::createStringError("cannot run '" + command.front() + "': " + problem);
  return waitForwardingSignals(child.Pid);
}

} // namespace

llvm::Expected<Host> Host::find() {
  if (sys::Process::GetEnv(runningMarker))
    return llvm::createStringError("the host compiler runs arc-c++; set ARC_CXX to a real one");
  Words command = chosenCommand();
  const std::optional<std::string> program = findOtherProgram(command.front());
  if (!program)
    return llvm::createStringError("cannot find the host compiler '" + command.front() +
                                   "'; set ARC_CXX to a C++ compiler other than arc-c++");
  command.front() = *program;
  return Host(std::move(command));
}

llvm::Expected<int> Host::run(const Words& arguments, Scratch& scratch) const {
  llvm::SmallVector<llvm::StringRef> command(command_.begin(), command_.end());
  llvm::append_range(command, arguments);
  if (sys::commandLineFitsWithinSystemLimits(command.front(), command))
    return execute(command);

  llvm::Expected<std::string> file = scratch.write("arguments", responseFileText(arguments));
  if (!file)
    return file.takeError();
  const std::string reference = "@" + *file;
  command.truncate(command_.size());
  command.push_back(reference);
  return execute(command);
}

} // namespace arc_rewrite
