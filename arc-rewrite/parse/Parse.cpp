// Runs Clang with the recorders attached, and decides which of its errors count.
#include "parse/Parse.h"

#include "parse/Compiler.h"
#include "parse/ErrorLog.h"
#include "parse/IncludeRecorder.h"
#include "parse/MaskedFiles.h"
#include "parse/TokenRecorder.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <llvm/Support/WithColor.h>

namespace arc_rewrite {
namespace {

/// Clang recovers from each of these with a whole AST.
bool isLegalInDialect(const clang::StoredDiagnostic& error, const TokenStream& tokens) {
  switch (error.getID()) {
  case clang::diag::err_ret_local_block:            // The block is copied to the heap.
  case clang::diag::err_attribute_multiple_objc_gc: // The check stage has a better message.
    return true;
  case clang::diag::err_attributes_not_allowed: { // As in `new Node* __weak[2]`.
    const std::optional<TokenIndex> index = tokens.indexOf(error.getLocation());
    return index && tokens[*index].keyword != Keyword::None;
  }
  default:
    return false;
  }
}

void relayErrors(const ErrorLog& log, const Unit& unit) {
  for (const ClangError& error : log.errors()) {
    if (isLegalInDialect(error.diagnostic, unit.tokens))
      continue;
    unit.reporter.relay(error.diagnostic);
    for (const clang::StoredDiagnostic& note : error.notes)
      unit.reporter.relay(note);
  }
}

/// The `module` of `export module name;`, if the source is a module unit.
std::optional<clang::SourceLocation> findModuleDeclaration(const Unit& unit) {
  if (!unit.preprocessor.isInNamedModule())
    return std::nullopt;
  const TokenStream& tokens = unit.tokens;
  for (TokenIndex i = 1; i + 1 < tokens.size(); ++i)
    if (tokens.spelling(i) == "module" && tokens[i + 1].kind == clang::tok::identifier)
      return tokens[i].location;
  return std::nullopt;
}

class ParseAction : public clang::ASTFrontendAction {
public:
  ParseAction(const ParseOptions& options, const ErrorLog& log, llvm::function_ref<void(Unit&)> use)
      : options_(options), log_(log), use_(use) {}

  /// Nothing, if Clang gave up before it began to parse.
  [[nodiscard]] std::optional<bool> succeeded() const { return succeeded_; }

private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance&,
                                                        llvm::StringRef) override {
    return std::make_unique<clang::ASTConsumer>();
  }

  template <class Callbacks, class... Arguments> Callbacks& attach(Arguments&... arguments) {
    clang::Preprocessor& preprocessor = getCompilerInstance().getPreprocessor();
    auto owned = std::make_unique<Callbacks>(preprocessor, arguments...);
    Callbacks& callbacks = *owned;
    preprocessor.addPPCallbacks(std::move(owned));
    return callbacks;
  }

  void ExecuteAction() override {
    clang::CompilerInstance& compiler = getCompilerInstance();
    clang::Preprocessor& preprocessor = compiler.getPreprocessor();
    auto& masks = attach<MaskedFiles>();
    auto& includes = attach<IncludeRecorder>(options_);
    auto& tokens = attach<TokenRecorder>(masks);
    preprocessor.setTokenWatcher([&](const clang::Token& token) {
      if (includes.inUserFile())
        tokens.record(token);
    });
    if (masks.allAreText())
      ASTFrontendAction::ExecuteAction();
    else
      compiler.createSema(getTranslationUnitKind(), nullptr);
    preprocessor.setTokenWatcher(nullptr);
    masks.unmask();

    Reporter reporter(compiler.getSourceManager(), compiler.getLangOpts(),
                      compiler.getDiagnosticOpts());
    Unit unit{
        compiler.getASTContext(), compiler.getSema(), preprocessor, compiler.getSourceManager(),
        tokens.finish(),          includes.finish(),  reporter};
    const auto module = findModuleDeclaration(unit);
    if (module && unit.files.usesDialect())
      reporter.refuse(*module, "a module unit cannot use ARC; move the code that includes "
                               "<arc/arc.h> to an ordinary source file or header");
    else if (unit.files.usesDialect() || !masks.allAreText() || includes.missedUserHeader())
      relayErrors(log_, unit);
    if (!reporter.hasErrors())
      use_(unit);
    succeeded_ = !reporter.hasErrors();
  }

  const ParseOptions& options_;
  const ErrorLog& log_;
  llvm::function_ref<void(Unit&)> use_;
  std::optional<bool> succeeded_;
};

} // namespace

bool parse(const ParseOptions& options, llvm::function_ref<void(Unit&)> use) {
  ErrorLog log;
  // Headers must not see blocks that the host compiler will not have.
  const auto compiler = makeCompiler(
      options,
      {"-DARC_PARSING", "-fblocks", "-U__BLOCKS__", "-U__block", "-fdollars-in-identifiers"}, log);
  if (!compiler)
    return false;
  ParseAction action(options, log, use);
  runAction(*compiler, action);
  if (const std::optional<bool> succeeded = action.succeeded())
    return *succeeded;
  for (const ClangError& error : log.errors())
    llvm::WithColor::error(llvm::errs(), "arc-rewrite") << error.diagnostic.getMessage() << '\n';
  return false;
}

} // namespace arc_rewrite
