// Sets up a preprocessor and no more. Errors in the source are left for the parse to find.
#include "parse/Survey.h"

#include "parse/Compiler.h"
#include "parse/OptInSearch.h"

#include <clang/Frontend/FrontendAction.h>

namespace arc_rewrite {
namespace {

class SurveyAction : public clang::PreprocessorFrontendAction {
public:
  SurveyAction(const ParseOptions& options, Survey& result) : options_(options), result_(result) {}

protected:
  void ExecuteAction() override {
    clang::Preprocessor& preprocessor = getCompilerInstance().getPreprocessor();
    const clang::SourceManager& sources = preprocessor.getSourceManager();
    const KnownHeaders& known = known_.emplace(preprocessor.getFileManager(), options_);
    // Clang has no buffer for a file in an encoding that it does not read.
    const auto buffer = sources.getBufferOrNone(sources.getMainFileID());
    if (buffer && !mayOptIn(preprocessor, known))
      result_.plainText = buffer->getBuffer().str();
    else if (buffer)
      result_.leading = findLeadingIncludes(preprocessor, known);
  }

private:
  const ParseOptions& options_;
  Survey& result_;
  std::optional<KnownHeaders> known_;
};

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
  SurveyAction action(options, result);
  compiler->ExecuteAction(action);
  return result;
}

} // namespace arc_rewrite
