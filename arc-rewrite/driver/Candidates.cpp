// Asking the host for its folders would cost as much as a small compilation, so the usual ones are
// assumed. A source that opts in through another stops at the #error in <arc/arc.h>.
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

Words foldersIn(StringRef variable) {
  Words folders;
  if (const std::optional<std::string> value = llvm::sys::Process::GetEnv(variable))
    for (const StringRef folder : llvm::split(*value, ':'))
      folders.emplace_back(folder);
  return folders;
}

/// Nothing, if the flags do not tell.
std::optional<HeaderSources> headerSourcesOf(const CommandLine& line) {
  HeaderSources headers{.runtimeIncludes = line.runtime.includes(),
                        .userFolders = foldersIn("CPATH"),
                        .systemFolders = foldersIn("CPLUS_INCLUDE_PATH")};
  llvm::append_values(headers.systemFolders, "/usr/local/include", "/usr/include/" ARC_MULTIARCH,
                      "/usr/include");
  for (const Argument& flag : line.arguments) {
    if (flag.is(OPT_I, OPT_iquote))
      headers.userFolders.push_back(flag.values.front());
    else if (flag.is(OPT_isystem, OPT_idirafter))
      headers.systemFolders.push_back(flag.values.front());
    else if (flag.is(OPT_include, OPT_imacros))
      headers.forcedHeaders.push_back(flag.values.front());
    else if (hidesHeaders(flag))
      return std::nullopt;
  }
  return headers;
}

} // namespace

llvm::Expected<std::vector<const Argument*>> findCandidates(const CommandLine& line,
                                                            const Host& host) {
  std::vector<const Argument*> sources;
  if (line.listsHeadersOnly())
    return sources;
  llvm::Expected<CommandLine> wholeLine = withHostArguments(line, host);
  if (!wholeLine)
    return wholeLine.takeError();
  const std::optional<HeaderSources> headers = headerSourcesOf(*wholeLine);
  const bool links = line.links();
  clang::FileManager files({});
  for (const Argument& argument : line.arguments)
    if (isRewritable(argument, links) &&
        (argument.isStandardInput() || !headers ||
         searchForOptIn(argument.values.front(), *headers, files) != OptIn::No))
      sources.push_back(&argument);
  return sources;
}

} // namespace arc_rewrite
