// Puts the source and its inlined headers in the stand-in's place in a Make rule.
#include "driver/Dependencies.h"

#include "driver/OutputFile.h"

#include <clang/Basic/MakeSupport.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {
namespace {

using namespace clang::options;
namespace path = llvm::sys::path;

/// As both GCC and Clang spell a file in a rule.
std::string quoteForMake(llvm::StringRef file) {
  llvm::SmallString<256> quoted;
  clang::quoteMakeTarget(path::remove_leading_dotslash(file), quoted);
  return std::string(quoted);
}

bool startsWord(llvm::StringRef rules, std::size_t position) {
  const llvm::StringRef before = rules.take_front(position);
  return before.empty() || before.ends_with("\n") ||
         (before.ends_with(" ") && !before.ends_with("\\ "));
}

/// A temporary is known by the end of its path, since ccache may have made the path relative.
void replaceTemporary(std::string& rules, llvm::StringRef path, llvm::StringRef suffix,
                      llvm::StringRef replacement) {
  const std::string ending = quoteForMake(Scratch::ownPartOf(path)) + suffix.str();
  std::size_t start = rules.find(ending);
  if (start == std::string::npos)
    return;
  const std::size_t end = start + ending.size();
  while (!startsWord(rules, start))
    --start;
  rules.replace(start, end - start, replacement);
}

std::string correctRules(std::string rules, const StandIn& standIn, bool phonyTargets) {
  // Last first, since part 1's name begins part 10's.
  for (const std::string& part : llvm::reverse(standIn.systemParts)) {
    replaceTemporary(rules, part, ":\n", "");
    replaceTemporary(rules, part, "", "");
  }
  std::string prerequisites = standIn.isStandardInput() ? "" : quoteForMake(standIn.source);
  for (const std::string& header : standIn.inlinedHeaders) {
    prerequisites += " \\\n " + quoteForMake(header);
    if (phonyTargets)
      rules += quoteForMake(header) + ":\n";
  }
  replaceTemporary(rules, standIn.path, "", prerequisites);
  return rules;
}

} // namespace

std::optional<std::string> dependencyFile(const CommandLine& line, llvm::StringRef source) {
  if (!line.last(OPT_MD, OPT_MMD))
    return std::nullopt;
  if (const Argument* named = line.last(OPT_MF))
    return named->values.front();
  const llvm::StringRef output = line.output();
  return withExtension(output.empty() ? path::filename(source) : output, "d");
}

Words dependencyFlags(const CommandLine& line, const StandIn& standIn) {
  if (!dependencyFile(line, standIn.source))
    return {};
  Words flags{"-MF", standIn.dependenciesPath()};
  // The default target would be a temporary, if the source is compiled apart from the link.
  if (line.links() && !line.last(OPT_MT, OPT_MQ))
    flags.insert(flags.end(),
                 {"-MQ", line.output().empty() ? withExtension(path::filename(standIn.source), "o")
                                               : line.output().str()});
  return flags;
}

llvm::Error deliverDependencies(const CommandLine& line, const StandIn& standIn) {
  const std::optional<std::string> destination = dependencyFile(line, standIn.source);
  if (!destination || !llvm::sys::fs::exists(standIn.dependenciesPath()))
    return llvm::Error::success();
  llvm::Expected<std::string> rules = readText(standIn.dependenciesPath());
  if (!rules)
    return rules.takeError();
  return writeOutput(*destination, correctRules(std::move(*rules), standIn, line.last(OPT_MP)));
}

} // namespace arc_rewrite
