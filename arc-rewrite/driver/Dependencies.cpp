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

void eraseFirst(std::string& text, const std::string& part) {
  if (const std::size_t start = text.find(part); start != std::string::npos)
    text.erase(start, part.size());
}

std::string correctRules(std::string rules, const StandIn& standIn, bool phonyTargets) {
  // Last first, since part 1's name begins part 10's.
  for (const std::string& part : llvm::reverse(standIn.systemParts)) {
    eraseFirst(rules, quoteForMake(part) + ":\n");
    eraseFirst(rules, " " + quoteForMake(part));
  }
  std::string prerequisites = standIn.isStandardInput() ? "" : quoteForMake(standIn.source);
  for (const std::string& header : standIn.inlinedHeaders) {
    prerequisites += " \\\n " + quoteForMake(header);
    if (phonyTargets)
      rules += quoteForMake(header) + ":\n";
  }
  const std::string temporary = quoteForMake(standIn.path);
  if (const std::size_t start = rules.find(temporary); start != std::string::npos)
    rules.replace(start, temporary.size(), prerequisites);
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
