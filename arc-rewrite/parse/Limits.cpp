// docs/limits.md states these numbers.
#include "parse/Limits.h"

#include "report/Reporter.h"

#include <clang/Lex/MacroArgs.h>
#include <llvm/Support/Process.h>

#include <cstdlib>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;

struct Limit {
  std::uint64_t most;
  const char* what;
};

constexpr Limit braceLimit{512, "nested braces"};
constexpr Limit bracketLimit{4096, "nested brackets"};
constexpr Limit depthLimit{20'000, "operators, labels and 'else' branches in one statement"};
/// Clang opens two scopes for each, and searches them all for every name.
constexpr std::uint64_t elseWeight = 2;
constexpr Limit tokenLimit{30'000'000, "tokens"};
constexpr Limit argumentLimit{1024, "nested parentheses in a macro's arguments"};
constexpr Limit expansionLimit{20'000'000, "macro expansions"};
constexpr Limit inclusionLimit{100'000, "inclusions"};

void enforce(const Limit& limit, std::uint64_t count, clang::SourceLocation location,
             const clang::Preprocessor& preprocessor) {
  if (count <= limit.most)
    return;
  const clang::SourceManager& sources = preprocessor.getSourceManager();
  Reporter(sources, preprocessor.getLangOpts(),
           preprocessor.getDiagnostics().getDiagnosticOptions(), llvm::errs())
      .refuse(sources.getExpansionLoc(location),
              "this passes the limit of " + llvm::Twine(limit.most) + " " + limit.what);
  llvm::sys::Process::Exit(EXIT_FAILURE, /*NoCleanup=*/true);
}

/// The preprocessor copies an argument once for each macro that is nested in it.
std::uint64_t deepestParentheses(const clang::MacroArgs& arguments) {
  std::uint64_t depth = 0;
  std::uint64_t deepest = 0;
  for (unsigned index = 0; index < arguments.getNumMacroArguments(); ++index)
    for (const clang::Token* token = arguments.getUnexpArgument(index); token->isNot(tok::eof);
         ++token) {
      if (token->is(tok::l_paren))
        deepest = std::max(deepest, ++depth);
      else if (token->is(tok::r_paren) && depth > 0)
        --depth;
    }
  return deepest;
}

/// A label counts once, by its colon.
bool addsDepth(const clang::Token& token) {
  return !token.isAnnotation() && !token.isLiteral() &&
         !token.isOneOf(tok::identifier, tok::kw_case);
}

} // namespace

void ExpansionLimits::MacroExpands(const clang::Token& name, const clang::MacroDefinition&,
                                   clang::SourceRange, const clang::MacroArgs* arguments) {
  enforce(expansionLimit, ++expansions_, name.getLocation(), preprocessor_);
  if (arguments)
    enforce(argumentLimit, deepestParentheses(*arguments), name.getLocation(), preprocessor_);
}

void ExpansionLimits::LexedFileChanged(clang::FileID, LexedFileChangeReason reason,
                                       clang::SrcMgr::CharacteristicKind, clang::FileID,
                                       clang::SourceLocation location) {
  if (reason == LexedFileChangeReason::EnterFile)
    enforce(inclusionLimit, ++inclusions_, location, preprocessor_);
}

void NestingLimits::see(const clang::Token& token) {
  enforce(tokenLimit, ++tokens_, token.getLocation(), preprocessor_);
  if (Level& level = levels_.back(); std::exchange(level.hasEnded, false))
    level.branches = token.is(tok::kw_else) ? level.branches + elseWeight : 0;

  if (token.isOneOf(tok::l_brace, tok::l_paren, tok::l_square)) {
    open(token);
  } else if (token.isOneOf(tok::r_brace, tok::r_paren, tok::r_square)) {
    close(token);
  } else if (token.is(tok::semi)) {
    endStatement(token);
  } else if (token.is(tok::comma)) {
    levels_.back().operators = 0;
    ++levels_.back().commas;
  } else if (addsDepth(token)) {
    ++levels_.back().operators;
  }
  enforce(depthLimit, levels_.back().depth(), token.getLocation(), preprocessor_);
}

void NestingLimits::open(const clang::Token& token) {
  const bool isBrace = token.is(tok::l_brace);
  ++levels_.back().operators;
  levels_.push_back({.isBrace = isBrace, .outer = levels_.back().depth()});
  braces_ += isBrace ? 1 : 0;
  enforce(braceLimit, braces_, token.getLocation(), preprocessor_);
  enforce(bracketLimit, levels_.size() - 1, token.getLocation(), preprocessor_);
}

void NestingLimits::close(const clang::Token& token) {
  if (levels_.size() == 1)
    return;
  // A braced list can be any length, since its commas do not nest.
  if (!levels_.back().isBrace) {
    endStatement(token);
    levels_.pop_back();
    return;
  }
  levels_.pop_back();
  --braces_;
  levels_.back().operators = 0;
  levels_.back().hasEnded = true;
}

void NestingLimits::endStatement(const clang::Token& token) {
  Level& level = levels_.back();
  enforce(depthLimit, level.depth() + level.commas, token.getLocation(), preprocessor_);
  level.operators = level.commas = 0;
  level.hasEnded = true;
}

} // namespace arc_rewrite
