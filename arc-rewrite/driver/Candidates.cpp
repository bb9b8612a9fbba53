// Asking the host for its folders costs as much as a small compilation, so the usual ones are
// assumed until a header is missing from them.
#include "driver/Candidates.h"

#include "driver/HostDefaults.h"
#include "parse/OptInSearch.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Process.h>

namespace arc_rewrite {
namespace {

using namespace clang::options;
using llvm::StringRef;

/// The host reports a missing file, and reads a named pipe, which can be done only once.
bool isRewritable(const Argument& argument, bool links) {
  return argument.isCxx() && (argument.feedsLinker() || !links) &&
         (argument.isStandardInput() || llvm::sys::fs::is_regular_file(argument.values.front()));
}

/// Whether only a compiler can tell which headers the flag brings in reach.
bool hidesHeaders(const Argument& flag) {
  if (flag.is(OPT_Xclang, OPT_Wp_COMMA, OPT_Xpreprocessor))
    return llvm::any_of(flag.values,
                        [](StringRef value) { return value.starts_with_insensitive("-i"); });
  return !flag.is(OPT_include_pch) &&
         flag.is(OPT_IncludePath_Group, OPT__sysroot_EQ, OPT_target, OPT_specs_EQ, OPT_B);
}

void addFoldersIn(StringRef variable, Words& folders) {
  if (const std::optional<std::string> value = llvm::sys::Process::GetEnv(variable))
    for (const StringRef folder : llvm::split(*value, ':'))
      folders.emplace_back(folder);
}

/// Nothing, if the flags do not tell.
std::optional<HeaderSources> headerSourcesOf(const CommandLine& line) {
  HeaderSources headers{
      .runtimeIncludes = line.runtime.includes(),
      .builtInFolders = {"/usr/local/include", "/usr/include/" ARC_MULTIARCH, "/usr/include"}};
  for (const StringRef variable : {"CPATH", "CPLUS_INCLUDE_PATH"})
    addFoldersIn(variable, headers.namedFolders);
  for (const Argument& flag : line.arguments) {
    if (flag.is(OPT_I, OPT_iquote, OPT_isystem, OPT_idirafter))
      headers.namedFolders.push_back(flag.values.front());
    else if (flag.is(OPT_include, OPT_imacros))
      headers.forcedHeaders.push_back(flag.values.front());
    else if (hidesHeaders(flag))
      return std::nullopt;
  }
  return headers;
}

/// Searches the sources of one line, and asks the host at most once.
class Search {
public:
  Search(const CommandLine& line, const Host& host, std::optional<HeaderSources> headers)
      : line_(line), host_(host), headers_(std::move(headers)), files_({}) {}

  llvm::Expected<bool> mayOptIn(const Argument& source) {
    if (!headers_ || source.isStandardInput())
      return true;
    const OptIn answer = searchForOptIn(source.values.front(), *headers_, files_);
    // A header that is still missing is the host's to report, if it takes that branch.
    if (answer != OptIn::Incomplete || std::exchange(hasAskedHost_, true))
      return answer > OptIn::Incomplete;
    if (llvm::Error error = builtInFoldersOf(line_, host_).moveInto(headers_->builtInFolders))
      return error;
    return mayOptIn(source);
  }

private:
  const CommandLine& line_;
  const Host& host_;
  std::optional<HeaderSources> headers_;
  clang::FileManager files_;
  bool hasAskedHost_ = false;
};

} // namespace

llvm::Expected<std::vector<const Argument*>> findCandidates(const CommandLine& line,
                                                            const Host& host) {
  std::vector<const Argument*> sources;
  if (line.listsHeadersOnly())
    return sources;
  llvm::Expected<CommandLine> wholeLine = withHostArguments(line, host);
  if (!wholeLine)
    return wholeLine.takeError();
  Search search(line, host, headerSourcesOf(*wholeLine));
  const bool links = line.links();
  for (const Argument& argument : line.arguments) {
    llvm::Expected<bool> isCandidate =
        isRewritable(argument, links) ? search.mayOptIn(argument) : false;
    if (!isCandidate)
      return isCandidate.takeError();
    if (*isCandidate)
      sources.push_back(&argument);
  }
  return sources;
}

} // namespace arc_rewrite
