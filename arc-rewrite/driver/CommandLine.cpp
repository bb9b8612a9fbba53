// Splits a compiler's command line into arguments.
#include "driver/CommandLine.h"

#include <llvm/ADT/StringSwitch.h>
#include <llvm/Option/ArgList.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>

namespace arc_rewrite {
namespace {

using namespace clang::options;

enum class InputKind : std::uint8_t { CxxSource, CxxHeader, OtherSource, OtherHeader, ForLinker };

/// All that GCC or Clang knows. As c++, both take .c and .h files for C++.
InputKind kindOfExtension(llvm::StringRef extension) {
  return llvm::StringSwitch<InputKind>(extension)
      .Cases({".cpp", ".cc", ".cxx", ".c++", ".cp", ".c", ".C", ".CPP", ".CC", ".CXX", ".C++"},
             InputKind::CxxSource)
      .Cases({".h", ".hpp", ".hh", ".hxx", ".h++", ".hp", ".tcc", ".H", ".HPP"},
             InputKind::CxxHeader)
      .Cases({".i", ".ii", ".s", ".S", ".sx", ".asm", ".m", ".mi", ".mm", ".M", ".mii", ".cu"},
             InputKind::OtherSource)
      .Cases({".cppm", ".ccm", ".cxxm", ".c++m", ".iim", ".pcm", ".ll", ".bc", ".hip", ".cl"},
             InputKind::OtherSource)
      .Cases({".f", ".for", ".f90", ".f95", ".F", ".FOR", ".F90", ".F95", ".fpp", ".FPP"},
             InputKind::OtherSource)
      .Default(InputKind::ForLinker);
}

InputKind kindOf(const Argument& input) {
  return llvm::StringSwitch<InputKind>(input.language)
      .Case("none", kindOfExtension(llvm::sys::path::extension(input.values.front())))
      .Case("c++", InputKind::CxxSource)
      .Case("c++-header", InputKind::CxxHeader)
      .EndsWith("-header", InputKind::OtherHeader)
      .Default(InputKind::OtherSource);
}

/// GCC's options that Clang's table lacks, and whose value would be taken for an input.
bool takesNextWordInGcc(llvm::StringRef word) {
  return llvm::is_contained({"-aux-info", "-dumpbase", "-dumpbase-ext", "-imultiarch", "-wrapper"},
                            word);
}

/// Builds a command line from its arguments, in order.
class Builder {
public:
  llvm::Error addWords(llvm::ArrayRef<const char*> words);
  CommandLine take() { return std::move(line_); }

private:
  llvm::Error add(Argument argument);
  llvm::Error addOwnOption(llvm::StringRef option);
  llvm::Error addPreprocessorOptions(const Argument& wrapper);
  bool joinWrappedInclude(const Argument& file);

  CommandLine line_;
  std::string language_ = "none";
};

llvm::Error Builder::addWords(llvm::ArrayRef<const char*> words) {
  const llvm::opt::InputArgList list(words.begin(), words.end());
  for (unsigned next = 0; next < words.size();) {
    const unsigned first = next;
    const std::unique_ptr<llvm::opt::Arg> parsed =
        clang::getDriverOptTable().ParseOneArg(list, next, llvm::opt::Visibility(ClangOption));
    if (takesNextWordInGcc(words[first]))
      next = first + 2;
    if (!parsed || next > words.size())
      return llvm::createStringError("missing value after '%s'", words[first]);
    if (llvm::Error error = add({.option = parsed->getOption(),
                                 .words = {words.begin() + first, words.begin() + next},
                                 .values = {parsed->getValues().begin(), parsed->getValues().end()},
                                 .language = language_}))
      return error;
  }
  return llvm::Error::success();
}

llvm::Error Builder::add(Argument argument) {
  if (argument.words.front().starts_with("--arc-"))
    return addOwnOption(argument.words.front());
  if (argument.is(OPT_Wp_COMMA))
    return addPreprocessorOptions(argument);
  if (argument.is(OPT_Xclang) && joinWrappedInclude(argument))
    return llvm::Error::success();
  if (argument.is(OPT_x))
    language_ = argument.values.front();
  else
    line_.arguments.push_back(std::move(argument));
  return llvm::Error::success();
}

llvm::Error Builder::addOwnOption(llvm::StringRef option) {
  if (option == "--arc-no-opt")
    line_.optimise = false;
  else if (option == "--arc-manual")
    line_.manual = true;
  else if (option == "--arc-debug")
    line_.debug = true;
  else if (option.consume_front("--arc-runtime="))
    line_.runtime = Installation(option);
  else
    return llvm::createStringError("unknown option '" + option + "'");
  return llvm::Error::success();
}

/// -Wp,-MD,FILE is how Make-based builds spell -MD -MF FILE.
llvm::Error Builder::addPreprocessorOptions(const Argument& wrapper) {
  const Words& values = wrapper.values;
  if (values.size() == 2 && (values[0] == "-MD" || values[0] == "-MMD"))
    return addWords({values[0].c_str(), "-MF", values[1].c_str()});
  line_.arguments.push_back(wrapper);
  return llvm::Error::success();
}

/// CMake gives Clang a precompiled header as -Xclang -include -Xclang FILE, and so for
/// -include-pch.
bool Builder::joinWrappedInclude(const Argument& file) {
  if (line_.arguments.empty() || !line_.arguments.back().is(OPT_Xclang))
    return false;
  Argument& flag = line_.arguments.back();
  const llvm::StringRef name = flag.values.front();
  if (name != "-include" && name != "-include-pch")
    return false;
  flag.option =
      clang::getDriverOptTable().getOption(name == "-include" ? OPT_include : OPT_include_pch);
  flag.values = file.values;
  llvm::append_range(flag.words, file.words);
  return true;
}

} // namespace

bool Argument::isSource() const { return is(OPT_INPUT) && kindOf(*this) != InputKind::ForLinker; }

bool Argument::isCxx() const {
  return is(OPT_INPUT) &&
         llvm::is_contained({InputKind::CxxSource, InputKind::CxxHeader}, kindOf(*this));
}

bool Argument::feedsLinker() const {
  if (!is(OPT_INPUT))
    return option.hasFlag(LinkerInput);
  return !llvm::is_contained({InputKind::CxxHeader, InputKind::OtherHeader}, kindOf(*this));
}

bool Argument::isArcWarning() const {
  llvm::StringRef name = words.front();
  if (!name.consume_front("-W"))
    return false;
  name.consume_front("no-");
  name.consume_front("error=");
  return name.starts_with("arc-");
}

llvm::Expected<CommandLine> CommandLine::parse(llvm::ArrayRef<std::string> words,
                                               llvm::StringRef directory) {
  llvm::SmallVector<const char*> expanded(
      llvm::map_range(words, [](const std::string& word) { return word.c_str(); }));
  llvm::BumpPtrAllocator allocator;
  llvm::cl::ExpansionContext responseFiles(allocator, llvm::cl::TokenizeGNUCommandLine);
  if (llvm::Error error = responseFiles.setCurrentDir(directory).expandResponseFiles(expanded))
    return error;

  Builder builder;
  if (llvm::Error error = builder.addWords(expanded))
    return error;
  return builder.take();
}

llvm::StringRef CommandLine::output() const {
  const Argument* output = last(OPT_o);
  return output ? llvm::StringRef(output->values.front()) : llvm::StringRef();
}

bool CommandLine::listsHeadersOnly() const { return last(OPT_M, OPT_MM); }

bool CommandLine::preprocesses() const { return last(OPT_E) && !listsHeadersOnly(); }

bool CommandLine::links() const {
  return !last(OPT_Action_Group) && !listsHeadersOnly() &&
         llvm::any_of(arguments, std::mem_fn(&Argument::feedsLinker));
}

} // namespace arc_rewrite
