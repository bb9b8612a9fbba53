// Parses the output in the main file's place. Its #line directives lead back to the user's lines.
#include "verify/Verify.h"

#include "parse/IncludeRecorder.h"
#include "parse/ReportingAction.h"
#include "verify/Comparison.h"
#include "verify/Dangling.h"
#include "verify/MissedConversions.h"
#include "verify/UnownedSlots.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/DeclGroup.h>
#include <clang/Lex/PreprocessorOptions.h>

#include <utility>

namespace arc_rewrite {
namespace {

class InstantiationCollector : public clang::ASTConsumer {
public:
  explicit InstantiationCollector(std::vector<clang::FunctionDecl*>& functions)
      : functions_(functions) {}

  bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
    for (clang::Decl* declaration : group)
      if (auto* function = llvm::dyn_cast<clang::FunctionDecl>(declaration);
          function && function->isTemplateInstantiation())
        functions_.push_back(function);
    return true;
  }

private:
  std::vector<clang::FunctionDecl*>& functions_;
};

/// The innermost line of the user's own. An error's first notes are its instantiation stack.
clang::SourceLocation locationToBlame(const ClangError& error, const Unit& output) {
  if (!output.inDialect(error.diagnostic.getLocation()))
    for (const clang::StoredDiagnostic& note : error.notes)
      if (output.inDialect(note.getLocation()))
        return note.getLocation();
  return error.diagnostic.getLocation();
}

llvm::StringRef textOfLine(clang::SourceLocation location, const clang::SourceManager& sources) {
  const auto [file, offset] = sources.getDecomposedExpansionLoc(location);
  const llvm::StringRef text = sources.getBufferData(file);
  return text.slice(text.rfind('\n', offset) + 1, text.find('\n', offset)).trim();
}

class OutputAction : public ReportingAction {
public:
  OutputAction(const ParseOptions& options, llvm::StringRef text, Expectation& expectation)
      : options_(options), text_(text), expectation_(expectation) {}

protected:
  bool BeginInvocation(clang::CompilerInstance& compiler) override {
    compiler.getPreprocessorOpts().addRemappedFile(
        options_.source, llvm::MemoryBuffer::getMemBufferCopy(text_, options_.source).release());
    // GCC lets an owning type through `...` in silence.
    compiler.getDiagnostics().setSeverityForGroup(clang::diag::Flavor::WarningOrError,
                                                  "non-pod-varargs", clang::diag::Severity::Error);
    return true;
  }

  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance&,
                                                        llvm::StringRef) override {
    return std::make_unique<InstantiationCollector>(instantiations_);
  }

  bool parseAndReport() override {
    clang::CompilerInstance& compiler = getCompilerInstance();
    clang::SourceManager& sources = compiler.getSourceManager();
    auto& includes = attach<IncludeRecorder>(compiler.getPreprocessor(), options_);
    runParser();

    Reporter reporter(sources, compiler.getLangOpts(), compiler.getDiagnosticOpts(),
                      *options_.diagnostics);
    const TokenStream noTokens(sources);
    const Unit output{compiler.getASTContext(),
                      compiler.getSema(),
                      compiler.getPreprocessor(),
                      sources,
                      noTokens,
                      includes.finish(noTokens),
                      reporter};
    refuse(log().errors().empty() ? findChangesOfMeaning(output) : findErrors(output),
           expectation_.lines, compiler.getVirtualFileSystem(), sources, reporter);
    return !reporter.hasErrors();
  }

private:
  std::vector<Objection> findErrors(const Unit& output) {
    std::vector<Objection> objections;
    clang::SourceLocation blamed;
    for (const ClangError& error : log().errors()) {
      // Clang gives the instantiation stack only with the first error in it.
      if (const clang::SourceLocation own = locationToBlame(error, output);
          output.inDialect(own) || blamed.isInvalid())
        blamed = own;
      const UserLine place = expectation_.lines.of(blamed, output.sources);
      objections.push_back({{place, error.diagnostic.getMessage().str()}});
      if (place)
        objections.back().notes.push_back(
            {place, "the line would become: " + textOfLine(blamed, output.sources).str()});
    }
    return objections;
  }

  std::vector<Objection> findChangesOfMeaning(const Unit& output) {
    UserLines& lines = expectation_.lines;
    std::vector<Objection> objections =
        compareChoices(expectation_.choices, findChoices(output, lines));
    // The search loads declarations from the preamble, which adds to the member.
    const auto instantiations = std::exchange(instantiations_, {});
    llvm::append_range(objections, findDanglingPointers(output, instantiations, lines));
    llvm::append_range(objections, findUnownedSlots(output, lines));
    llvm::append_range(objections, findMissedConversions(output, lines));
    return objections;
  }

  const ParseOptions& options_;
  llvm::StringRef text_;
  Expectation& expectation_;
  std::vector<clang::FunctionDecl*> instantiations_;
};

} // namespace

bool verify(const ParseOptions& options, llvm::StringRef output, Expectation expectation) {
  // The main file now holds the dialect headers, even if its own code counts by hand.
  ParseOptions outputOptions = options;
  outputOptions.manual = false;
  return OutputAction(outputOptions, output, expectation)
      .run(outputOptions, {"-ftemplate-backtrace-limit=0"});
}

} // namespace arc_rewrite
