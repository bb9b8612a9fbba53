// Clang's raw lexer, which knows nothing of directives, and one rule for #include.
#include "parse/RawTokens.h"

#include <clang/Lex/Lexer.h>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;

bool endsWithInclude(llvm::ArrayRef<RawToken> tokens) {
  if (tokens.size() < 2)
    return false;
  const RawToken& hash = tokens.drop_back().back();
  return hash.kind == tok::hash && hash.startsLine && tokens.back().text.starts_with("include");
}

} // namespace

std::vector<RawToken> lexRaw(llvm::StringRef text, const clang::LangOptions& language) {
  clang::Lexer lexer({}, language, text.begin(), text.begin(), text.end());
  std::vector<RawToken> tokens;
  clang::Token token;
  for (lexer.LexFromRawLexer(token); token.isNot(tok::eof); lexer.LexFromRawLexer(token)) {
    const char* end = lexer.getBufferLocation();
    const llvm::StringRef spelling(end - token.getLength(), token.getLength());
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
