// Spells the host compiler's arguments: the user's own, with stand-ins and the runtime put in.
#include "driver/HostCommand.h"

#include "driver/Dependencies.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {
namespace {

using namespace clang::options;
namespace path = llvm::sys::path;

/// Applies the user's own prefix maps, since the host applies only one map to a name.
std::string debugFolderOf(const CommandLine& line, llvm::StringRef source) {
  for (const Argument& flag : llvm::reverse(line.arguments)) {
    if (!flag.is(OPT_fdebug_prefix_map_EQ, OPT_ffile_prefix_map_EQ))
      continue;
    const auto [from, to] = llvm::StringRef(flag.values.front()).split('=');
    if (llvm::StringRef rest = folderOf(source); rest.consume_front(from))
      return (to + rest).str();
  }
  return folderOf(source).str();
}

std::string prefixMapFor(const CommandLine& line, const StandIn& standIn) {
  // GCC splits the flag at its last '='. Lines keep their whole path, from the #line directives.
  const std::string folder = debugFolderOf(line, standIn.source);
  return "-ffile-prefix-map=" + folderOf(standIn.path).str() + "=" +
         (llvm::is_contained(folder, '=') ? "" : folder);
}

/// Clang warns about these in a command that only compiles.
bool isForLinkOnly(const Argument& argument) {
  // Listed with the linker's options, but they also change how code is compiled.
  if (argument.is(OPT_coverage, OPT_specs_EQ))
    return false;
  return argument.feedsLinker() || argument.option.hasFlag(LinkOption) ||
         argument.is(OPT_INPUT, OPT_o, OPT_Link_Group, OPT_fuse_ld_EQ, OPT_static_libgcc,
                     OPT_static_libstdcxx, OPT_shared_libgcc);
}

/// Builds one command, argument by argument.
class CommandBuilder {
public:
  /// `standIn` may be null.
  CommandBuilder(const CommandLine& line, const StandIn* standIn);

  void add(const Argument& argument);
  void addFlags(const Words& flags) { llvm::append_range(words_, flags); }
  void addInput(llvm::StringRef file, llvm::StringRef language = "none");
  void addRuntimeLibrary();
  HostCommand finish();

private:
  void addPrecompilingFlags();
  void addIfNeeded(const std::string& sharedLibrary);
  bool isDropped(const Argument& flag) const;

  const CommandLine& line_;
  const StandIn* standIn_;
  Words words_;
  llvm::StringRef language_ = "none";
  bool hasSource_ = false;
};

CommandBuilder::CommandBuilder(const CommandLine& line, const StandIn* standIn)
    : line_(line), standIn_(standIn) {
  // Quoted includes start from the source's folder, before any that the user names.
  if (standIn && !standIn->isPiped) {
    const llvm::StringRef folder = path::parent_path(standIn->source);
    addFlags({"-iquote", folder.empty() ? "." : folder.str()});
  }
}

void CommandBuilder::add(const Argument& argument) {
  if (argument.is(OPT_INPUT)) {
    hasSource_ |= argument.isSource();
    const bool isReplaced = standIn_ && argument.isSource() && !standIn_->isPiped;
    addInput(isReplaced ? standIn_->path : argument.values.front(), argument.language);
    if (isReplaced && !argument.feedsLinker())
      addPrecompilingFlags();
  } else if (!isDropped(argument)) {
    addFlags(argument.words);
  }
}

void CommandBuilder::addPrecompilingFlags() {
  // The result must not take the place of a header that is rewritten with each source. The host
  // passes over one that was built with a macro which the source's command lacks.
  addFlags({"-DARC_PRECOMPILED_HEADER_IS_NOT_USED"});
  // Unlike other outputs, it goes beside its source by default.
  if (!line_.last(OPT_o, OPT_E, OPT_S, OPT_fsyntax_only))
    addFlags({"-o", standIn_->source + ".gch"});
}

bool CommandBuilder::isDropped(const Argument& flag) const {
  if (flag.is(OPT_include, OPT_include_pch))
    return standIn_ && standIn_->holdsForcedHeaders;
  // The driver writes preprocessed text itself, once it has corrected the line markers.
  if (flag.is(OPT_o))
    return standIn_ && line_.preprocesses();
  return flag.isArcWarning();
}

void CommandBuilder::addInput(llvm::StringRef file, llvm::StringRef language) {
  if (std::exchange(language_, language) != language)
    addFlags({"-x", language.str()});
  words_.emplace_back(file);
}

void CommandBuilder::addRuntimeLibrary() {
  // A partial link leaves the runtime to the final one, which must have only one copy.
  if (!line_.links() || line_.last(OPT_r))
    return;
  const Installation& runtime = line_.runtime;
  const bool isStatic = line_.last(OPT_static, OPT_static_pie);
  if (!isStatic && llvm::sys::fs::exists(runtime.dispatchLibrary()))
    addIfNeeded(runtime.dispatchLibrary());
  // A process has one runtime: the program's, which it exports, or else the shared one.
  if (!isStatic && line_.last(OPT_shared)) {
    addIfNeeded(runtime.sharedRuntime());
    if (!runtime.isSystem())
      addFlags({"-Xlinker", "-rpath=" + runtime.libraries()});
  } else {
    if (!isStatic)
      addFlags({"-Xlinker", "--dynamic-list=" + runtime.exportList()});
    addInput(runtime.staticRuntime());
  }
  addFlags({"-pthread"});
}

void CommandBuilder::addIfNeeded(const std::string& sharedLibrary) {
  addFlags({"-Wl,--push-state,--as-needed"});
  addInput(sharedLibrary);
  addFlags({"-Wl,--pop-state"});
}

HostCommand CommandBuilder::finish() {
  // Moved ahead of the C++ library's folder, /usr/include would be lost to its #include_next.
  if (hasSource_)
    addFlags({line_.runtime.isSystem() ? "-idirafter" : "-isystem", line_.runtime.includes()});
  // A source has the same headers as its rewritten form, so <arc/arc.h> may let it pass.
  if (line_.listsHeadersOnly())
    addFlags({"-DARC_REWRITTEN"});
  // The reports of ARC_DEBUG find the lines of a call stack in the debug information.
  if (hasSource_ && line_.debug && !line_.last(OPT_g_Group))
    addFlags({"-g"});
  if (standIn_) {
    addFlags({prefixMapFor(line_, *standIn_)});
    addFlags(dependencyFlags(line_, *standIn_));
  }
  return {.arguments = std::move(words_), .standIn = standIn_};
}

const StandIn* standInFor(const Argument& input, const StandIns& standIns) {
  const auto found = standIns.find(&input);
  return found == standIns.end() ? nullptr : &found->second;
}

HostCommand wholeLine(const CommandLine& line, const StandIn* standIn) {
  CommandBuilder builder(line, standIn);
  for (const Argument& argument : line.arguments)
    builder.add(argument);
  builder.addRuntimeLibrary();
  return builder.finish();
}

HostCommand oneSource(const CommandLine& line, const Argument& source, const StandIn* standIn) {
  CommandBuilder builder(line, standIn);
  for (const Argument& argument : line.arguments)
    if (&argument == &source || !argument.isSource())
      builder.add(argument);
  return builder.finish();
}

HostCommand compileForLink(const CommandLine& line, const Argument& source,
                           const StandIn& standIn) {
  CommandBuilder builder(line, &standIn);
  for (const Argument& argument : line.arguments)
    if (&argument == &source || !isForLinkOnly(argument))
      builder.add(argument);
  builder.addFlags({"-c", "-o", standIn.objectPath()});
  // Side outputs, such as coverage notes, belong beside the program and not the temporary object.
  if (!line.last(OPT_dumpdir))
    builder.addFlags({"-dumpdir", (line.output().empty() ? "a" : line.output()).str() + "-"});
  return builder.finish();
}

HostPlan compileThenLink(const CommandLine& line, const StandIns& standIns) {
  HostPlan plan;
  CommandBuilder link(line, nullptr);
  for (const Argument& argument : line.arguments) {
    if (const StandIn* standIn = standInFor(argument, standIns)) {
      plan.commands.push_back(compileForLink(line, argument, *standIn));
      link.addInput(standIn->objectPath());
    } else {
      link.add(argument);
    }
  }
  link.addRuntimeLibrary();
  plan.link = link.finish();
  return plan;
}

} // namespace

Words plainHostCommand(const CommandLine& line) { return wholeLine(line, nullptr).arguments; }

llvm::Expected<HostPlan> planHostCommands(const CommandLine& line, const StandIns& standIns) {
  HostPlan plan;
  if (standIns.empty() || llvm::count_if(line.arguments, std::mem_fn(&Argument::isSource)) == 1) {
    plan.commands = {wholeLine(line, standIns.empty() ? nullptr : &standIns.begin()->second)};
    return plan;
  }
  if (line.links())
    return compileThenLink(line, standIns);
  if (line.last(OPT_o))
    return llvm::createStringError("cannot use '-o' with several sources unless linking");
  for (const Argument& argument : line.arguments)
    if (argument.isSource())
      plan.commands.push_back(oneSource(line, argument, standInFor(argument, standIns)));
  return plan;
}

} // namespace arc_rewrite
