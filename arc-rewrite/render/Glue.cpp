// Looks only at the characters around the join, and errs towards a space.
#include "render/Glue.h"

#include "render/SourceText.h"

#include <clang/Basic/CharInfo.h>
#include <llvm/ADT/STLExtras.h>

#include <array>

namespace arc_rewrite {
namespace {

using llvm::StringRef;

bool isInWord(char character) {
  return clang::isAsciiIdentifierContinue(character, /*AllowDollar=*/true) ||
         !clang::isASCII(character) || character == '\\';
}

bool isQuote(char character) { return character == '"' || character == '\''; }

bool endsInNumber(StringRef text) {
  StringRef::iterator start = text.end();
  while (start != text.begin() &&
         (clang::isPreprocessingNumberBody(start[-1]) || start[-1] == '\''))
    --start;
  const StringRef word = StringRef(start, text.end() - start).ltrim('.');
  return !word.empty() && clang::isDigit(word.front());
}

bool extendsNumber(StringRef left, char next) {
  const bool signsExponent =
      StringRef("eEpP").contains(left.back()) && (next == '+' || next == '-');
  return (next == '.' || signsExponent || isInWord(next)) && endsInNumber(left);
}

bool extendsPunctuator(StringRef left, char next) {
  // `>>` is absent, as it closes two templates just as well.
  static constexpr std::array<StringRef, 32> starts = {
      "++", "--", "->", "+=", "-=", "*=", "/=", "%=",  "^=",  "&=", "|=",
      "<=", ">=", "==", "!=", "<<", "&&", "||", "::",  "..",  ".*", "##",
      "//", "/*", "<:", ":>", "<%", "%>", "%:", "%:%", "->*", "<=>"};
  return llvm::any_of(starts, [&](StringRef start) {
    return start.back() == next && left.ends_with(start.drop_back());
  });
}

bool wouldGlue(StringRef left, char next) {
  const char last = left.back();
  if (isInWord(last) && (isInWord(next) || isQuote(next)))
    return true;
  if ((isQuote(last) && isInWord(next)) || (last == '.' && clang::isDigit(next)))
    return true;
  return extendsNumber(left, next) || extendsPunctuator(left, next);
}

} // namespace

void appendApart(std::string& output, StringRef text) {
  const StringRef start = skipSplices(text);
  if (!output.empty() && !start.empty() && wouldGlue(output, start.front()))
    output += ' ';
  output += text;
}

} // namespace arc_rewrite
