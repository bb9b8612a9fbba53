// Masks the use's text again, and looks in the string for each of its arguments that had a mask.
#include "render/Stringified.h"

#include "parse/Masks.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

#include <algorithm>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;
using llvm::StringRef;

/// The text with one space for each gap, escaped as `#` does.
std::string stringify(const Unit& unit, StringRef text) {
  return clang::Lexer::Stringify(StringRef(LexedText(unit, text).onOneLine()).trim());
}

/// The offsets of every argument list and argument in the text, at any depth.
std::vector<std::pair<unsigned, unsigned>> argumentsIn(const LexedText& text) {
  std::vector<std::pair<unsigned, unsigned>> arguments;
  std::vector<std::vector<unsigned>> open;
  for (const RawToken& token : text.tokens()) {
    if (token.kind == tok::l_paren) {
      open.push_back({text.endOf(token)});
    } else if (token.kind == tok::comma && !open.empty()) {
      arguments.emplace_back(open.back().back(), text.beginOf(token));
      open.back().push_back(text.endOf(token));
    } else if (token.kind == tok::r_paren && !open.empty()) {
      // __VA_ARGS__ can start at any of them.
      for (const unsigned begin : open.back())
        arguments.emplace_back(begin, text.beginOf(token));
      open.pop_back();
    }
  }
  return arguments;
}

} // namespace

std::string unmaskedSpelling(const Unit& unit, TokenIndex token, TextSpan use) {
  const StringRef spelling = unit.tokens.spelling(token);
  if (unit.tokens[token].kind != tok::string_literal ||
      !isMadeUp(unit, unit.tokens[token].location) || !textOf(unit, use).contains('@'))
    return spelling.str();

  const std::string original = textOf(unit, use).str();
  std::string masked = original;
  for (const Mask& mask : maskAtForms(original, unit.context.getLangOpts()))
    masked.replace(mask.offset, mask.text.size(), mask.text);

  const StringRef value = spelling.drop_front().drop_back();
  for (const auto& [begin, end] : argumentsIn(LexedText(unit, original)))
    if (stringify(unit, StringRef(masked).slice(begin, end)) == value)
      return '"' + stringify(unit, StringRef(original).slice(begin, end)) + '"';
  return spelling.str();
}

} // namespace arc_rewrite
