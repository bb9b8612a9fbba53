// Decides who carries out a command line.
#include "driver/Front.h"

#include "driver/Candidates.h"
#include "driver/HostCommand.h"

#include <llvm/Support/FileSystem.h>

namespace arc_rewrite {
namespace {

/// Such as `@<(command)`, which can be read only once.
bool isPipedResponseFile(llvm::StringRef word) {
  return word.consume_front("@") && llvm::sys::fs::exists(word) &&
         !llvm::sys::fs::is_regular_file(word);
}

llvm::Error becomeRewriter(const Words& words) {
  Words command{ownCommand("arc-rewrite"), compilerMode.str()};
  llvm::append_range(command, words);
  return replaceProcess(std::move(command));
}

} // namespace

llvm::Expected<int> runFront(const Words& words) {
  if (llvm::any_of(words, isPipedResponseFile))
    return becomeRewriter(words);
  Words arguments = words;
  llvm::Expected<Host> host = Host::find(arguments);
  if (!host)
    return host.takeError();
  llvm::Expected<CommandLine> line = CommandLine::parse(arguments);
  if (!line)
    return line.takeError();
  llvm::Expected<std::vector<const Argument*>> candidates = findCandidates(*line, *host);
  if (!candidates)
    return candidates.takeError();
  if (!candidates->empty())
    return becomeRewriter(words);
  return host->become(plainHostCommand(*line));
}

} // namespace arc_rewrite
