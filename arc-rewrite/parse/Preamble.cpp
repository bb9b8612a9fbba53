// The headers are read as plain C++, with none of the dialect's flags or macros.
#include "parse/Preamble.h"

#include "parse/ClockWatcher.h"
#include "parse/Compiler.h"
#include "parse/IncludeRecorder.h"
#include "parse/ReportingAction.h"

#include <clang/Lex/PreprocessorOptions.h>
#include <clang/Serialization/ASTWriter.h>

namespace arc_rewrite {
namespace {

/// A parse that loads the preamble applies -D and -U again, which would undo a header's change.
bool changesMacroOfFlag(const clang::Preprocessor& preprocessor) {
  const clang::SourceManager& sources = preprocessor.getSourceManager();
  return llvm::any_of(preprocessor.getPreprocessorOpts().Macros, [&](const auto& flag) {
    const llvm::StringRef name = llvm::StringRef(flag.first).take_until([](char each) {
      return each == '=' || each == '(';
    });
    const clang::MacroDirective* last =
        preprocessor.getLocalMacroDirectiveHistory(preprocessor.getIdentifierInfo(name));
    return last && sources.getFileID(last->getLocation()) != preprocessor.getPredefinesFileID();
  });
}

/// As when a user's header hides one of the C library's.
bool entersUserFile(const IncludeGraph& files, const clang::SourceManager& sources) {
  return llvm::any_of(files.inclusions(), [&](const Inclusion& inclusion) {
    return inclusion.entered.isValid() &&
           !llvm::is_contained({FileRole::Standard, FileRole::Runtime},
                               files.roleOf(sources.getLocForStartOfFile(inclusion.entered)));
  });
}

class PreambleAction : public clang::ASTFrontendAction {
public:
  PreambleAction(const ParseOptions& options, Preamble& result)
      : options_(options), result_(result) {}

protected:
  clang::TranslationUnitKind getTranslationUnitKind() override { return clang::TU_Prefix; }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef) override {
    return std::make_unique<clang::PCHGenerator>(
        compiler.getPreprocessor(), compiler.getModuleCache(), "", "", buffer_,
        compiler.getCodeGenOpts(), compiler.getFrontendOpts().ModuleFileExtensions,
        /*AllowASTWithErrors=*/false, /*IncludeTimestamps=*/false);
  }

  void ExecuteAction() override {
    clang::Preprocessor& preprocessor = getCompilerInstance().getPreprocessor();
    const clang::SourceManager& sources = preprocessor.getSourceManager();
    auto& includes = attach<IncludeRecorder>(preprocessor, options_);
    attach<ClockWatcher>(preprocessor, options_);
    ASTFrontendAction::ExecuteAction();
    if (!buffer_->IsComplete || changesMacroOfFlag(preprocessor) ||
        entersUserFile(includes.finish(TokenStream(sources)), sources))
      return;
    result_.precompiled = std::move(buffer_->Data);
    result_.names = " ";
    for (const auto& identifier : preprocessor.getIdentifierTable())
      result_.names.append(identifier.getKey()).push_back(' ');
  }

private:
  const ParseOptions& options_;
  Preamble& result_;
  std::shared_ptr<clang::PCHBuffer> buffer_ = std::make_shared<clang::PCHBuffer>();
};

} // namespace

Preamble buildPreamble(const ParseOptions& options, llvm::StringRef text) {
  Preamble result;
  clang::IgnoringDiagConsumer ignored;
  const auto compiler = makeCompiler(options, {}, ignored);
  if (!compiler)
    return result;
  const auto buffer = llvm::MemoryBuffer::getMemBufferCopy(text, "<leading includes>");
  clang::FrontendInputFile& input = compiler->getFrontendOpts().Inputs.front();
  input = {*buffer, input.getKind()};
  // Otherwise each parse would instantiate what the headers' own functions use.
  compiler->getLangOpts().PCHInstantiateTemplates = true;
  PreambleAction action(options, result);
  compiler->ExecuteAction(action);
  return result;
}

bool mentions(llvm::StringRef names, llvm::StringRef name) {
  return names.contains(" " + name.str() + " ");
}

} // namespace arc_rewrite
