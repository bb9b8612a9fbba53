// Works on raw tokens, so that strings and comments are left alone.
#include "parse/Masks.h"

#include "parse/RawTokens.h"

#include <clang/Basic/CharInfo.h>
#include <llvm/ADT/STLExtras.h>

#include <array>
#include <optional>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;
using llvm::StringRef;

/// Most files have `@` only in comments, before words like `param`, and need not be lexed.
bool mayHoldAtForm(StringRef text) {
  static constexpr std::array starts = {
      "autoreleasepool", "class", "property", "true", "false", "R\"", "u8", "L'", "u'", "U'"};
  for (size_t at = text.find('@'); at != StringRef::npos; at = text.find('@', at + 1)) {
    const StringRef rest = text.substr(at + 1);
    if (rest.find_first_not_of("\"'(+-.0123456789") != 0 ||
        llvm::any_of(starts, [&](StringRef start) { return rest.starts_with(start); }))
      return true;
  }
  return false;
}

bool touch(const RawToken& left, const RawToken& right) {
  return left.text.end() == right.text.begin();
}

/// A literal's value means nothing to the parse, so a short one of the same type stands in for it.
std::string standIn(StringRef literal, const RawToken& at, const RawToken& last) {
  const StringRef covered(at.text.begin(), last.text.end() - at.text.begin());
  std::string text = literal.str();
  for (size_t i = text.size(); i < covered.size(); ++i) {
    const StringRef rest = covered.substr(i);
    const bool breaksLine = clang::isVerticalWhitespace(rest.front()) || rest.starts_with("\\\n") ||
                            rest.starts_with("\\\r");
    text += breaksLine ? rest.front() : ' ';
  }
  return text;
}

bool isNumber(const RawToken& token) {
  return (tok::isLiteral(token.kind) && !tok::isStringLiteral(token.kind)) ||
         token.text == "true" || token.text == "false";
}

/// The tokens start with the `@`, and run to the end of the file.
std::optional<std::string> maskFor(llvm::ArrayRef<RawToken> tokens) {
  const RawToken& at = tokens[0];
  const RawToken& next = tokens[1];
  if (next.kind == tok::eof || !touch(at, next))
    return std::nullopt;
  if (next.kind == tok::l_paren)
    return "$";
  if (next.text == "property" && tokens[2].kind != tok::l_paren)
    return "$Property";
  if (next.text == "property" || next.text == "class" || next.text == "autoreleasepool")
    return "$" + next.text.str();
  if (tok::isStringLiteral(next.kind))
    return standIn("\"\"_", at, next);
  if (isNumber(next))
    return standIn("0_", at, next);
  if ((next.kind == tok::minus || next.kind == tok::plus) && isNumber(tokens[2]) &&
      touch(next, tokens[2]))
    return standIn("0_", at, tokens[2]);
  return std::nullopt;
}

size_t offsetIn(StringRef text, const RawToken& token) { return token.text.begin() - text.begin(); }

} // namespace

std::vector<Mask> maskAtForms(StringRef text, const clang::LangOptions& language) {
  if (!mayHoldAtForm(text))
    return {};
  const std::vector<RawToken> tokens = lexRaw(text, language);
  std::vector<Mask> masks;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text != "@")
      continue;
    std::optional<std::string> mask = maskFor(llvm::ArrayRef(tokens).drop_front(i));
    // In `return@1` the mask would join the word before it. Clang reports the `@` instead.
    const bool wouldJoin = mask && mask->front() != '"' && i > 0 &&
                           tokens[i - 1].kind == tok::raw_identifier &&
                           touch(tokens[i - 1], tokens[i]);
    if (mask && !wouldJoin)
      masks.push_back({offsetIn(text, tokens[i]), std::move(*mask)});
  }
  return masks;
}

std::vector<Mask> maskBlockAsName(StringRef text, const clang::LangOptions& language) {
  if (!text.contains("__block"))
    return {};
  const std::vector<RawToken> tokens = lexRaw(text, language);
  std::vector<Mask> masks;
  bool isName = false;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].text != "__block")
      continue;
    masks.push_back({offsetIn(text, tokens[i]), "$_block"});
    // A declarator's name must still follow the keyword.
    isName = isName || llvm::is_contained({tok::semi, tok::comma, tok::r_paren, tok::equal,
                                           tok::period, tok::arrow, tok::l_brace},
                                          tokens[i + 1].kind);
  }
  return isName ? masks : std::vector<Mask>();
}

} // namespace arc_rewrite
