// Clang's raw lexer, which knows nothing of directives, and one rule for #include.
#include "parse/RawTokens.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <llvm/ADT/StringSet.h>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;
using llvm::StringRef;

bool endsWithInclude(llvm::ArrayRef<RawToken> tokens) {
  if (tokens.size() < 2)
    return false;
  const RawToken& hash = tokens.drop_back().back();
  return hash.kind == tok::hash && hash.startsLine && tokens.back().word().starts_with("include");
}

} // namespace

StringRef RawToken::word() const {
  if (!text.contains('\\'))
    return text;
  // Few tokens have a splice inside, so their words are kept for good.
  thread_local llvm::StringSet<> joinedWords;
  const std::string joined = withoutSplices(text);
  return joined.size() == text.size() ? text : joinedWords.insert(joined).first->getKey();
}

bool touch(const RawToken& left, const RawToken& right) {
  return skipSplices(StringRef(left.text.end(), right.text.begin() - left.text.end())).empty();
}

const char* atSignOf(const clang::SourceManager& sources, clang::SourceLocation token) {
  const auto [file, offset] = sources.getDecomposedSpellingLoc(token);
  const StringRef text = skipSplices(sources.getBufferData(file).substr(offset));
  return text.starts_with("@") ? text.data() : nullptr;
}

std::vector<RawToken> lexRaw(llvm::StringRef text, const clang::LangOptions& language) {
  clang::Lexer lexer({}, language, text.begin(), text.begin(), text.end());
  std::vector<RawToken> tokens;
  clang::Token token;
  for (lexer.LexFromRawLexer(token); token.isNot(tok::eof); lexer.LexFromRawLexer(token)) {
    const char* end = lexer.getBufferLocation();
    const llvm::StringRef spelling = skipSplices({end - token.getLength(), token.getLength()});
    if (token.isAtStartOfLine() || tokens.empty())
      tokens.push_back({token.getKind(), spelling, true});
    else if (RawToken& last = tokens.back(); last.kind == tok::header_name)
      last.text = {last.text.begin(), static_cast<size_t>(end - last.text.begin())};
    else
      tokens.push_back({endsWithInclude(tokens) ? tok::header_name : token.getKind(), spelling});
  }
  tokens.push_back({tok::eof, text.take_back(0), true});
  return tokens;
}

} // namespace arc_rewrite
