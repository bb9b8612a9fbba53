// Everything here reads the files' own bytes, in which the `@` forms are no longer masked.
#include "render/SourceText.h"

#include <clang/AST/ASTContext.h>
#include <clang/Basic/CharInfo.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>
#include <llvm/Support/raw_ostream.h>

namespace arc_rewrite {
namespace {

namespace tok = clang::tok;
using llvm::StringRef;

bool isRawString(const RawToken& token) {
  return tok::isStringLiteral(token.kind) && token.word().split('"').first.ends_with("R");
}

} // namespace

StringRef textOf(const Unit& unit, TextSpan span) {
  return unit.sources.getBufferData(span.file).slice(span.begin, span.end);
}

TextSpan wholeFile(const Unit& unit, clang::FileID file) {
  const StringRef text = unit.sources.getBufferData(file);
  const unsigned byteOrderMark = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  return {file, byteOrderMark, static_cast<unsigned>(text.size())};
}

TextSpan spanBetween(const Unit& unit, clang::SourceLocation first, clang::SourceLocation last) {
  // To the preprocessor, `@class` was one name.
  if (const char* at = atSignOf(unit.sources, last))
    last = last.getLocWithOffset(static_cast<int>(at + 1 - unit.sources.getCharacterData(last)));
  const auto [file, begin] = unit.sources.getDecomposedLoc(first);
  return {file, begin,
          unit.sources.getFileOffset(last) +
              clang::Lexer::MeasureTokenLength(last, unit.sources, unit.context.getLangOpts())};
}

TextSpan spanOfToken(const Unit& unit, TokenIndex index, clang::SourceLocation written) {
  const auto [file, begin] = unit.sources.getDecomposedLoc(written);
  const Token& token = unit.tokens[index];
  if (token.keyword != Keyword::None) {
    const StringRef text = unit.sources.getBufferData(file);
    const size_t start = text.size() - skipSplices(text.substr(begin)).size();
    return {file, begin, static_cast<unsigned>(start + unit.tokens.spelling(index).size())};
  }
  if (token.kind == tok::greater) // It may be half of a `>>`.
    return {file, begin,
            static_cast<unsigned>(unit.sources.getBufferData(file).find('>', begin) + 1)};
  return spanBetween(unit, written, written);
}

std::string spellingAt(const Unit& unit, clang::SourceLocation token) {
  const clang::SourceLocation spelled = unit.sources.getSpellingLoc(token);
  return withoutSplices(textOf(unit, spanBetween(unit, spelled, spelled)));
}

bool isMadeUp(const Unit& unit, clang::SourceLocation token) {
  return unit.sources.getBufferName(unit.sources.getSpellingLoc(token)) == "<scratch space>";
}

bool hasLineBreak(StringRef text) { return llvm::any_of(text, clang::isVerticalWhitespace); }

bool isBlank(StringRef text) { return llvm::all_of(text, clang::isHorizontalWhitespace); }

std::string stringLiteral(StringRef text) {
  std::string literal = "\"";
  llvm::raw_string_ostream stream(literal);
  for (const char character : text) {
    if (!clang::isASCII(character))
      stream << character;
    else if (character == '?' && literal.back() == '?') // Not a trigraph.
      stream << "\\?";
    else
      stream.write_escaped({&character, 1});
  }
  return literal + '"';
}

LexedText::LexedText(const Unit& unit, StringRef text)
    : text_(text), tokens_(lexRaw(text_, unit.context.getLangOpts())) {}

unsigned LexedText::beginOf(const RawToken& token) const {
  return static_cast<unsigned>(token.text.data() - text_.data());
}

unsigned LexedText::endOf(const RawToken& token) const {
  return beginOf(token) + static_cast<unsigned>(token.text.size());
}

StringRef LexedText::gapBefore(size_t index) const {
  return StringRef(text_).slice(index == 0 ? 0 : endOf(tokens_[index - 1]),
                                beginOf(tokens_[index]));
}

std::vector<Directive> LexedText::directives() const {
  std::vector<Directive> found;
  for (llvm::ArrayRef<RawToken> rest = tokens(); !rest.empty();) {
    const size_t length =
        1 +
        rest.drop_front().take_until([](const RawToken& next) { return next.startsLine; }).size();
    if (rest.front().kind == tok::hash)
      found.push_back({rest.take_front(length)});
    rest = rest.drop_front(length);
  }
  return found;
}

std::string LexedText::layout() const {
  std::string kept;
  for (const auto [index, token] : llvm::enumerate(tokens_)) {
    if (const StringRef gap = gapBefore(index); !isBlank(gap))
      kept += gap;
    llvm::copy_if(token.text, std::back_inserter(kept), clang::isVerticalWhitespace);
  }
  return kept;
}

std::string LexedText::onOneLine() const {
  std::string line;
  for (const auto [index, token] : llvm::enumerate(tokens_)) {
    if (!skipSplices(gapBefore(index)).empty())
      line += ' ';
    line += isRawString(token) ? token.text.str() : withoutSplices(token.text);
  }
  return line;
}

bool hasDirective(const Unit& unit, TextSpan span) {
  const StringRef text = textOf(unit, span);
  return hasLineBreak(text) && !LexedText(unit, text).directives().empty();
}

} // namespace arc_rewrite
