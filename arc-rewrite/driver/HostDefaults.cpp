// Asks the host to preprocess nothing, verbosely. GCC and Clang answer in the same form.
#include "driver/HostDefaults.h"

#include "driver/OutputFile.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Process.h>

namespace arc_rewrite {
namespace {

using namespace clang::options;
using llvm::StringRef;

bool changesDefaults(const Argument& flag) {
  return flag.is(OPT_target, OPT__sysroot_EQ, OPT_isysroot, OPT_stdlib_EQ, OPT_nostdinc,
                 OPT_nostdincxx, OPT_nostdlibinc, OPT_gcc_toolchain, OPT_gcc_install_dir_EQ, OPT_B,
                 OPT_specs_EQ);
}

/// A host that fails here says why when it compiles, so its status does not matter.
llvm::Expected<std::string> askHost(const CommandLine& line, const Host& host) {
  Words arguments{"-E", "-dM", "-v", "-x", "c++", "/dev/null"};
  for (const Argument& flag : line.arguments)
    if (changesDefaults(flag))
      llvm::append_range(arguments, flag.words);

  Scratch scratch(llvm::sys::Process::GetRandomNumber());
  llvm::Expected<std::string> answer = scratch.place("defaults");
  if (!answer)
    return answer;
  const Redirects redirects{.input = "", .output = *answer, .errors = *answer};
  if (llvm::Error error = host.withoutLauncher().run(arguments, scratch, redirects).takeError())
    return error;
  return readText(*answer);
}

/// What follows the key, up to the next space or line break.
StringRef valueAfter(StringRef answer, StringRef key) {
  return answer.split(key).second.take_until(llvm::isSpace);
}

/// __cplusplus starts with the standard's year, or an earlier one while that is a draft.
std::string standardFlag(StringRef answer) {
  const StringRef year = valueAfter(answer, "#define __cplusplus ").take_front(4);
  const StringRef flag = answer.contains("#define __STRICT_ANSI__ ") ? "-std=c++" : "-std=gnu++";
  for (const StringRef standard : {"1998", "2011", "2014", "2017", "2020", "2023"})
    if (year <= standard)
      return (flag + standard.take_back(2)).str();
  return (flag + "26").str();
}

/// Only the words around the search list are translated, so it is known by its form.
Words searchFolders(StringRef answer) {
  Words folders;
  for (StringRef line : llvm::split(answer, '\n'))
    if (line.consume_front(" ") && llvm::sys::fs::is_directory(line))
      folders.emplace_back(line);
  return folders;
}

bool holdsCxxLibrary(StringRef folder) { return folder.contains("/c++/"); }

Words defaultFlags(StringRef answer) {
  if (!answer.contains("#define __cplusplus "))
    return {};
  Words flags{standardFlag(answer)};
  // GCC's `Target:` line may be translated, but its configuration is not.
  for (const StringRef key : {"\nTarget: ", " --target="})
    if (const StringRef target = valueAfter(answer, key); !target.empty()) {
      flags.push_back("--target=" + target.str());
      break;
    }
  // The host's other folders go last, where Clang's own versions of the same headers hide them.
  for (const std::string& folder : searchFolders(answer))
    llvm::append_values(flags, holdsCxxLibrary(folder) ? "-stdlib++-isystem" : "-idirafter",
                        folder);
  return flags;
}

llvm::Expected<CommandLine> withWordsFirst(const CommandLine& line,
                                           llvm::ArrayRef<std::string> words) {
  llvm::Expected<CommandLine> first = CommandLine::parse(words);
  if (!first)
    return first;
  CommandLine result = line;
  result.arguments.insert(result.arguments.begin(), first->arguments.begin(),
                          first->arguments.end());
  return result;
}

} // namespace

llvm::Expected<CommandLine> withHostArguments(const CommandLine& line, const Host& host) {
  return withWordsFirst(line, host.ownArguments());
}

llvm::Expected<Words> builtInFoldersOf(const CommandLine& line, const Host& host) {
  llvm::Expected<std::string> answer = askHost(line, host);
  if (!answer)
    return answer.takeError();
  Words folders = searchFolders(*answer);
  llvm::erase_if(folders, holdsCxxLibrary);
  return folders;
}

llvm::Expected<CommandLine> withHostDefaults(const CommandLine& line, const Host& host) {
  llvm::Expected<std::string> answer = askHost(line, host);
  if (!answer)
    return answer.takeError();
  Words words = defaultFlags(*answer);
  llvm::append_range(words, host.ownArguments());
  return withWordsFirst(line, words);
}

} // namespace arc_rewrite
