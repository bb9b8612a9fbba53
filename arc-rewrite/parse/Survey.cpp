// Sets up a preprocessor and no more. Errors in the source are left for the parse to find.
#include "parse/Survey.h"

#include "parse/Compiler.h"
#include "parse/IncludeRecorder.h"
#include "parse/Limits.h"
#include "parse/MaskedFiles.h"
#include "parse/OptInSearch.h"
#include "parse/ReportingAction.h"

#include <clang/Lex/HeaderSearch.h>
#include <clang/Lex/PreprocessorOptions.h>

namespace arc_rewrite {
namespace {

OptIn search(clang::Preprocessor& preprocessor, const KnownHeaders& known,
             const ParseOptions& options) {
  const clang::PreprocessorOptions& flags = preprocessor.getPreprocessorOpts();
  if (!flags.ImplicitPCHInclude.empty())
    return OptIn::Likely;
  HeaderSources headers{.runtimeIncludes = options.runtimeIncludes,
                        .forcedHeaders = flags.Includes};
  llvm::append_range(headers.forcedHeaders, flags.MacroIncludes);
  for (const clang::DirectoryLookup& entry :
       preprocessor.getHeaderSearchInfo().search_dir_range()) {
    if (!entry.isNormalDir())
      return OptIn::Unknown;
    if (entry.getDirCharacteristic() == clang::SrcMgr::C_ExternCSystem)
      headers.builtInFolders.emplace_back(entry.getName());
    else if (!entry.isSystemHeaderDirectory() || !known.isStandard(entry.getName()))
      headers.namedFolders.emplace_back(entry.getName());
  }
  return searchForOptIn(options.source, headers, preprocessor.getFileManager());
}

/// Runs the directives, which takes a small part of a parse's time. The parse is needed if they
/// reach <arc/arc.h>, or a file that is missing or unreadable and so might have.
bool needsParse(clang::Preprocessor& preprocessor, const ParseOptions& options) {
  const KnownHeaders known(preprocessor.getFileManager(), options);
  const auto& masks = attach<MaskedFiles>(preprocessor);
  const auto& includes = attach<IncludeRecorder>(preprocessor, options);
  attach<ExpansionLimits>(preprocessor);
  preprocessor.IgnorePragmas();
  preprocessor.SetMacroExpansionOnlyInDirectives();
  if (masks.allAreText())
    preprocessor.EnterMainSourceFile();
  for (clang::Token token{}; masks.allAreText() && !includes.missedUserHeader() &&
                             !preprocessor.getSourceManager().hasFileInfo(known.optInHeader());
       preprocessor.Lex(token))
    if (token.is(clang::tok::eof))
      return false;
  return true;
}

class PreprocessorAction : public clang::PreprocessorFrontendAction {
public:
  explicit PreprocessorAction(llvm::function_ref<void(clang::Preprocessor&)> use) : use_(use) {}

protected:
  void ExecuteAction() override { use_(getCompilerInstance().getPreprocessor()); }

private:
  llvm::function_ref<void(clang::Preprocessor&)> use_;
};

void withPreprocessor(clang::CompilerInstance& compiler,
                      llvm::function_ref<void(clang::Preprocessor&)> use) {
  PreprocessorAction action(use);
  compiler.ExecuteAction(action);
}

/// A preprocessor runs only once, so this takes one of its own.
bool provesPlain(const ParseOptions& options) {
  clang::IgnoringDiagConsumer ignored;
  bool isPlain = false;
  if (const auto compiler = makeCompiler(options, {}, ignored))
    withPreprocessor(*compiler, [&](clang::Preprocessor& preprocessor) {
      isPlain = !needsParse(preprocessor, options);
    });
  return isPlain;
}

void lookAtSource(clang::Preprocessor& preprocessor, const ParseOptions& options, Survey& result) {
  const clang::SourceManager& sources = preprocessor.getSourceManager();
  // Clang has no buffer for a file in an encoding that it does not read.
  const auto buffer = sources.getBufferOrNone(sources.getMainFileID());
  if (!buffer)
    return;
  const KnownHeaders known(preprocessor.getFileManager(), options);
  const OptIn answer = search(preprocessor, known, options);
  if (answer == OptIn::No || (answer != OptIn::Likely && provesPlain(options)))
    result.plainText = buffer->getBuffer().str();
  else
    result.leading = findLeadingIncludes(preprocessor, known);
}

std::vector<std::string> configurationOf(clang::CompilerInstance& compiler) {
  clang::CompilerInvocation invocation(compiler.getInvocation());
  invocation.getFrontendOpts().Inputs.clear();
  invocation.getCodeGenOpts().MainFileName.clear();
  std::vector<std::string> words = invocation.getCC1CommandLine();
  if (const auto folder = compiler.getVirtualFileSystem().getCurrentWorkingDirectory())
    words.push_back(*folder);
  return words;
}

} // namespace

std::optional<Survey> survey(const ParseOptions& options) {
  clang::IgnoringDiagConsumer ignored;
  const auto compiler = makeCompiler(options, {}, ignored);
  if (!compiler)
    return std::nullopt;
  Survey result;
  const auto status = compiler->getVirtualFileSystem().status(options.source);
  result.canBeReread = status && status->isRegularFile();
  if (!result.canBeReread)
    return result;
  result.configuration = configurationOf(*compiler);
  withPreprocessor(*compiler, [&](clang::Preprocessor& preprocessor) {
    lookAtSource(preprocessor, options, result);
  });
  return result;
}

} // namespace arc_rewrite
