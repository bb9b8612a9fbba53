// Works on raw tokens, so that strings and comments are left alone.
#include "parse/Masks.h"

#include "parse/RawTokens.h"

#include <clang/Basic/CharInfo.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <array>
#include <optional>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;
using llvm::StringRef;

/// Most files have `@` only in comments, before words like `param`, and need not be lexed.
bool mayHoldAtForm(StringRef text) {
  static constexpr std::array starts = {"autoreleasepool", "class", "property", "true", "false"};
  for (size_t at = text.find('@'); at != StringRef::npos; at = text.find('@', at + 1)) {
    const StringRef rest = text.substr(at + 1);
    const StringRef word = rest.take_while(llvm::isAlpha);
    // What else follows letters is a literal, of which they are the prefix, or a splice.
    const StringRef others = word.empty() ? "\"'\\(+-.0123456789" : "\"'\\8";
    if (rest.substr(word.size()).find_first_not_of(others) != 0 || llvm::is_contained(starts, word))
      return true;
  }
  return false;
}

/// Writes the characters over the tokens, and spaces over what is left. Line splices stay, as do
/// the line breaks of a raw string.
std::string overlay(StringRef characters, const RawToken& first, const RawToken& last) {
  StringRef rest(first.text.begin(), last.text.end() - first.text.begin());
  std::string text;
  while (!rest.empty()) {
    if (clang::isVerticalWhitespace(rest.front()))
      text += rest.front();
    else
      text += characters.empty() ? ' ' : characters.front();
    characters = characters.substr(1);
    const StringRef next = skipSplices(rest.drop_front());
    text.append(rest.begin() + 1, next.begin());
    rest = next;
  }
  return text;
}

bool isNumber(const RawToken& token) {
  return (tok::isLiteral(token.kind) && !tok::isStringLiteral(token.kind)) || token.is("true") ||
         token.is("false");
}

/// The tokens start with the `@`, and run to the end of the file.
std::optional<std::string> maskFor(llvm::ArrayRef<RawToken> tokens) {
  const RawToken& at = tokens[0];
  const RawToken& next = tokens[1];
  if (next.kind == tok::eof || !touch(at, next))
    return std::nullopt;
  if (next.kind == tok::l_paren)
    return "$";
  if (next.is("property") && tokens[2].kind != tok::l_paren)
    return overlay("$Property", at, next);
  if (next.is("property") || next.is("class") || next.is("autoreleasepool"))
    return overlay("$" + next.word().str(), at, next);
  // A literal's value means nothing to the parse, so a short one of the same type stands in for it.
  if (tok::isStringLiteral(next.kind))
    return overlay("\"\"_", at, next);
  if (isNumber(next))
    return overlay("0_", at, next);
  if ((next.kind == tok::minus || next.kind == tok::plus) && isNumber(tokens[2]) &&
      touch(next, tokens[2]))
    return overlay("0_", at, tokens[2]);
  return std::nullopt;
}

/// The semicolon of `@class A, B;`, or null if the tokens do not start with such a list.
const RawToken* endOfClassList(llvm::ArrayRef<RawToken> tokens) {
  if (!tokens[1].is("class"))
    return nullptr;
  size_t next = 2;
  while (tokens[next].kind == tok::raw_identifier && tokens[next + 1].kind == tok::comma)
    next += 2;
  const bool isList =
      next > 2 && tokens[next].kind == tok::raw_identifier && tokens[next + 1].kind == tok::semi;
  return isList ? &tokens[next + 1] : nullptr;
}

size_t offsetIn(StringRef text, const RawToken& token) { return token.text.begin() - text.begin(); }

/// Whether a name or a number right after the token could become part of it.
bool wouldJoinMask(const RawToken& token) {
  return token.kind == tok::raw_identifier || token.kind == tok::period ||
         tok::isLiteral(token.kind);
}

/// In `return@1` the form's mask would join the keyword, so that gets a shorter name and a space.
std::optional<Mask> shortenKeyword(StringRef text, const RawToken& token) {
  static constexpr std::array keywords = {"return", "co_return", "co_yield", "co_await", "throw",
                                          "else",   "sizeof",    "not",      "and"};
  const std::string word = token.word().str();
  if (!llvm::is_contained(keywords, word))
    return std::nullopt;
  const std::string name = "$" + word.substr(1, word.size() - 2);
  return Mask{offsetIn(text, token), overlay(name, token, token), word};
}

} // namespace

std::vector<Mask> maskAtForms(StringRef text, const clang::LangOptions& language) {
  if (!mayHoldAtForm(text))
    return {};
  const std::vector<RawToken> tokens = lexRaw(text, language);
  std::vector<Mask> masks;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (!tokens[i].is("@"))
      continue;
    std::optional<std::string> mask = maskFor(llvm::ArrayRef(tokens).drop_front(i));
    if (!mask)
      continue;
    if (mask->front() != '"' && i > 0 && wouldJoinMask(tokens[i - 1]) &&
        touch(tokens[i - 1], tokens[i])) {
      std::optional<Mask> keyword = shortenKeyword(text, tokens[i - 1]);
      if (!keyword)
        continue; // Clang reports the `@`.
      masks.push_back(std::move(*keyword));
    }
    const RawToken* semicolon = endOfClassList(llvm::ArrayRef(tokens).drop_front(i));
    masks.push_back({offsetIn(text, tokens[i]),
                     semicolon ? overlay("$each(", tokens[i], tokens[i + 1]) : std::move(*mask)});
    if (semicolon)
      masks.push_back({offsetIn(text, *semicolon), ")"});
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
    if (!tokens[i].is("__block"))
      continue;
    masks.push_back({offsetIn(text, tokens[i]), overlay("$_block", tokens[i], tokens[i])});
    // A declarator's name must still follow the keyword.
    isName = isName || llvm::is_contained({tok::semi, tok::comma, tok::r_paren, tok::equal,
                                           tok::period, tok::arrow, tok::l_brace},
                                          tokens[i + 1].kind);
  }
  return isName ? masks : std::vector<Mask>();
}

} // namespace arc_rewrite
