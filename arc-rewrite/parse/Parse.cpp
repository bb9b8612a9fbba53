// Runs Clang with the recorders attached, and decides which of its errors count.
#include "parse/Parse.h"

#include "parse/CopiedArguments.h"
#include "parse/DoubleBytes.h"
#include "parse/IncludeRecorder.h"
#include "parse/InstanceRecorder.h"
#include "parse/Limits.h"
#include "parse/MaskedFiles.h"
#include "parse/QualifierWatcher.h"
#include "parse/Repairs.h"
#include "parse/ReportingAction.h"
#include "parse/TokenRecorder.h"

#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>

namespace arc_rewrite {
namespace {

/// Past this many, a file is hardly C++.
constexpr unsigned mostErrors = 100;

/// A true error there is met again when the output is verified.
bool namesBlockVariable(clang::SourceLocation location, const TokenStream& tokens) {
  using namespace clang::tok;
  for (TokenIndex index = tokens.indexOf(location).value_or(0);
       !llvm::is_contained({eof, semi, l_brace, equal}, tokens[index].kind); --index)
    if (tokens[index].keyword == Keyword::BlockVariable)
      return true;
  return false;
}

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
  case clang::diag::err_ovl_deleted_init: // Clang moves a __block variable to the heap. We do not.
  case clang::diag::err_ovl_no_viable_function_in_init:
  case clang::diag::err_access_ctor:
    return namesBlockVariable(error.getLocation(), tokens);
  default:
    return false;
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

void reportErrors(const ErrorLog& log, const Unit& unit) {
  if (const auto module = findModuleDeclaration(unit); module && unit.files.usesDialect()) {
    unit.reporter.refuse(*module, "a module unit cannot use ARC; move the code that includes "
                                  "<arc/arc.h> to an ordinary source file or header");
    return;
  }
  unsigned count = 0;
  for (const ClangError& error : log.errors()) {
    if (isLegalInDialect(error.diagnostic, unit.tokens))
      continue;
    if (++count > mostErrors) {
      unit.reporter.refuse(error.diagnostic.getLocation(),
                           "too many errors; the rest are left out");
      return;
    }
    unit.reporter.relay(error.diagnostic);
    for (const clang::StoredDiagnostic& note : error.notes)
      unit.reporter.relay(note);
  }
}

/// After these the AST is whole enough for the check stage to find the file's other faults.
bool isRecoverable(const ClangError& error) {
  const unsigned id = error.diagnostic.getID();
  return id >= clang::diag::DIAG_START_SEMA && id < clang::diag::DIAG_START_ANALYSIS &&
         error.diagnostic.getLevel() == clang::DiagnosticsEngine::Error;
}

class SourceAction : public ReportingAction {
public:
  SourceAction(const ParseOptions& options, llvm::function_ref<void(Unit&)> use, Repairs& repairs,
               CopiedArguments& copies)
      : options_(options), use_(use), repairs_(repairs), copies_(copies) {}

private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance&,
                                                        llvm::StringRef) override {
    auto recorder = std::make_unique<InstanceRecorder>();
    recorder_ = recorder.get();
    return recorder;
  }

  bool parseAndReport() override {
    clang::CompilerInstance& compiler = getCompilerInstance();
    clang::Preprocessor& preprocessor = compiler.getPreprocessor();
    auto& masks = attach<MaskedFiles>(preprocessor);
    auto& includes = attach<IncludeRecorder>(preprocessor, options_);
    auto& tokens = attach<TokenRecorder>(preprocessor, masks);
    attach<DoubleByteWatcher>(preprocessor);
    attach<ExpansionLimits>(preprocessor);
    NestingLimits limits(preprocessor);
    QualifierWatcher qualifiers(compiler);
    preprocessor.setTokenWatcher([&](const clang::Token& token) {
      limits.see(token);
      if (includes.inUserFile()) {
        tokens.record(token);
        qualifiers.see(token);
        copies_.apply(token, tokens.recorded(), preprocessor);
      }
      repairs_.apply(token, tokens.recorded(), preprocessor);
    });
    if (masks.allAreText())
      runParser();
    else
      compiler.createSema(getTranslationUnitKind(), nullptr);
    const std::vector<const clang::Decl*> instances = recorder_->takeInstances();
    preprocessor.setTokenWatcher(nullptr);
    if (repairs_.learn(log().errors(), tokens.recorded()) ||
        copies_.learn(log().errors(), tokens.recorded(), compiler.getASTContext()))
      return false;
    copies_.restore(tokens.recorded(), compiler.getASTContext());
    repairs_.restore(compiler.getASTContext());
    masks.unmask();

    Reporter reporter(compiler.getSourceManager(), compiler.getLangOpts(),
                      compiler.getDiagnosticOpts(), *options_.diagnostics);
    const TokenStream& stream = tokens.finish();
    Unit unit{compiler.getASTContext(),
              compiler.getSema(),
              preprocessor,
              compiler.getSourceManager(),
              stream,
              includes.finish(stream),
              reporter,
              instances};
    const bool mightOptIn = !masks.allAreText() || includes.missedUserHeader();
    if (unit.files.usesDialect() || mightOptIn)
      reportErrors(log(), unit);
    const bool recovered = !log().errors().empty() && llvm::all_of(log().errors(), isRecoverable);
    if (!reporter.hasErrors() || recovered)
      use_(unit);
    return !reporter.hasErrors();
  }

  const ParseOptions& options_;
  llvm::function_ref<void(Unit&)> use_;
  Repairs& repairs_;
  CopiedArguments& copies_;
  InstanceRecorder* recorder_ = nullptr;
};

} // namespace

bool parse(const ParseOptions& options, llvm::function_ref<void(Unit&)> use) {
  Repairs repairs;
  CopiedArguments copies;
  while (true) {
    // Headers must not see blocks that the host compiler will not have.
    const bool parsed = SourceAction(options, use, repairs, copies)
                            .run(options, {"-DARC_PARSING", "-fblocks", "-U__BLOCKS__", "-U__block",
                                           "-fdollars-in-identifiers"});
    if (!repairs.takeNews() && !copies.takeNews())
      return parsed;
  }
}

} // namespace arc_rewrite
