// Reads the options that RewriteOptions.td declares.
#include "driver/RewriteOptions.h"

#include <llvm/Option/ArgList.h>
#include <llvm/Option/OptTable.h>
#include <llvm/Option/Option.h>

namespace arc_rewrite {
namespace {

using namespace llvm::opt;

enum OptionId : std::uint8_t {
  OPT_INVALID, // NOLINT(readability-identifier-naming): the generated table uses this name.
#define OPTION(...) LLVM_MAKE_OPT_ID(__VA_ARGS__),
#include "RewriteOptions.inc"
#undef OPTION
};

#define OPTTABLE_STR_TABLE_CODE
#define OPTTABLE_PREFIXES_TABLE_CODE
#include "RewriteOptions.inc"
#undef OPTTABLE_PREFIXES_TABLE_CODE
#undef OPTTABLE_STR_TABLE_CODE

constexpr OptTable::Info optionInfos[] = {
#define OPTION(...) LLVM_CONSTRUCT_OPT_INFO(__VA_ARGS__),
#include "RewriteOptions.inc"
#undef OPTION
};

struct RewriteOptionTable : GenericOptTable {
  RewriteOptionTable() : GenericOptTable(OptionStrTable, OptionPrefixesTable, optionInfos) {}
};

llvm::Error usageError(const llvm::Twine& problem) {
  return llvm::createStringError(problem + "; see 'arc-rewrite --help'");
}

constexpr std::pair<OptionId, View> views[] = {{OPT_Diff, printDiff},
                                               {OPT_Explain, printExplanation},
                                               {OPT_Html, printHtml},
                                               {OPT_Json, printJson},
                                               {OPT_Stats, printStatistics},
                                               {OPT_Cycles, printCycles},
                                               {OPT_CycleGraph, printCycleGraph}};

llvm::Error readViewOptions(const ArgList& arguments, RewriteOptions& options) {
  for (const auto& [id, view] : views) {
    if (!arguments.hasArg(id))
      continue;
    if (options.view)
      return usageError("more than one view");
    options.action = RewriteOptions::Action::ShowView;
    options.view = view;
  }
  if (const Arg* function = arguments.getLastArg(OPT_Function)) {
    if (!arguments.hasArg(OPT_Explain, OPT_Json, OPT_Stats))
      return usageError("--function needs --explain, --json or --stats");
    options.function = function->getValue();
  }
  if (const Arg* jobs = arguments.getLastArg(OPT_Jobs);
      jobs &&
      (llvm::StringRef(jobs->getValue()).getAsInteger(10, options.jobs) || options.jobs == 0))
    return usageError(llvm::Twine("-j needs a positive number, not '") + jobs->getValue() + "'");
  return llvm::Error::success();
}

llvm::Expected<RewriteOptions> optionsFrom(const ArgList& arguments) {
  RewriteOptions options;
  if (const Arg* query = arguments.getLastArg(OPT_Help, OPT_Version)) {
    options.action = query->getOption().matches(OPT_Help) ? RewriteOptions::Action::ShowHelp
                                                          : RewriteOptions::Action::ShowVersion;
    return options;
  }
  if (arguments.hasArg(OPT_Clangd)) {
    options.action = RewriteOptions::Action::ShowClangdConfig;
    options.output = arguments.getLastArgValue(OPT_Output, "-");
    return options;
  }

  if (llvm::Error error = readViewOptions(arguments, options))
    return error;
  options.sources = arguments.getAllArgValues(OPT_INPUT);
  if (options.sources.empty() && !(options.view && arguments.hasArg(OPT_Build)))
    return usageError("no input file");
  if (options.sources.size() > 1 && !options.view)
    return usageError("more than one input file");
  options.output = arguments.getLastArgValue(OPT_Output, "-");
  if (options.output.empty())
    return usageError("the output's name is empty");
  if (const Arg* build = arguments.getLastArg(OPT_Build))
    options.buildFolder = build->getValue();
  options.flags = arguments.getAllArgValues(OPT_Flags);
  options.optimise = !arguments.hasArg(OPT_NoOpt);
  options.manual = arguments.hasArg(OPT_Manual);
  options.debug = arguments.hasArg(OPT_Debug);
  return options;
}

} // namespace

llvm::Expected<RewriteOptions> parseRewriteOptions(llvm::ArrayRef<const char*> words) {
  const RewriteOptionTable table;
  unsigned incomplete = 0;
  unsigned missingValues = 0;
  const InputArgList arguments = table.ParseArgs(words, incomplete, missingValues);
  if (missingValues != 0)
    return usageError(llvm::Twine("missing value after '") + words[incomplete] + "'");
  if (const Arg* unknown = arguments.getLastArg(OPT_UNKNOWN))
    return usageError("unknown option '" + unknown->getAsString(arguments) + "'");
  return optionsFrom(arguments);
}

std::string rewriteHelp() {
  std::string help;
  llvm::raw_string_ostream stream(help);
  RewriteOptionTable().printHelp(stream, "arc-rewrite FILE [OPTIONS] [-- FLAGS]",
                                 "Rewrites C++ with automatic reference counting as standard C++");
  return help;
}

} // namespace arc_rewrite
